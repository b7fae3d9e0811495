package org.ibtriage.cli;

import java.util.List;
import org.ibtriage.query.Answer;
import org.ibtriage.query.Query;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "show",
        description = "Print what the input says of one host, switch, port or job.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  ibtriage show cn031 bundle.tar.gz",
            "  ibtriage show 'leaf03 port 7' bundle.tar.gz --since 2026-03-10",
            "  ibtriage show 'lid 12' bundle.tar.gz --format json"
        })
final class ShowCommand extends QueryCommand {
    @Parameters(
            index = "0",
            paramLabel = "WHAT",
            description = "A name, 'leaf03 port 7', 'lid 12', a GUID, an address or 'job 9001'.")
    private String what = "";

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "INPUT", description = INPUT)
    private List<String> inputs = List.of();

    ShowCommand(Console console) {
        super(console);
    }

    @Override
    List<String> inputs() {
        return inputs;
    }

    @Override
    Answer ask(Query query) {
        return query.show(what);
    }
}
