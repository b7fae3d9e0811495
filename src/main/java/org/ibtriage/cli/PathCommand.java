package org.ibtriage.cli;

import java.util.List;
import org.ibtriage.query.Answer;
import org.ibtriage.query.Query;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "path",
        description = "Print the route between two hosts or switches, with each link's state.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  ibtriage path cn014 cn031 bundle.tar.gz",
            "  ibtriage path cn014 'lid 12' bundle.tar.gz --format json"
        })
final class PathCommand extends QueryCommand {
    @Parameters(
            index = "0",
            paramLabel = "FROM",
            description = "A host, adapter or switch, in any spelling that show takes.")
    private String from = "";

    @Parameters(index = "1", paramLabel = "TO", description = "The other end.")
    private String to = "";

    @Parameters(index = "2..*", arity = "1..*", paramLabel = "INPUT", description = INPUT)
    private List<String> inputs = List.of();

    PathCommand(Console console) {
        super(console);
    }

    @Override
    List<String> inputs() {
        return inputs;
    }

    @Override
    Answer ask(Query query) {
        return query.path(from, to);
    }
}
