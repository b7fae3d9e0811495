package org.ibtriage.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.ibtriage.input.Inputs;
import org.ibtriage.narrative.Analysis;
import org.ibtriage.narrative.Options;
import org.ibtriage.observation.ParsedInput;
import org.ibtriage.query.Answer;
import org.ibtriage.query.AnswerJson;
import org.ibtriage.query.AnswerText;
import org.ibtriage.query.Query;
import picocli.CommandLine.Option;

/** What {@code show} and {@code path} share: the form of the answer, and the way to it. */
abstract class QueryCommand extends AnalysisArguments implements Callable<Integer> {
    enum Form {
        TXT,
        JSON
    }

    @Option(names = "--format", paramLabel = "FORMAT", order = 1, description = "txt or json. Default: txt.")
    private Form form = Form.TXT;

    private final Console console;

    QueryCommand(Console console) {
        this.console = console;
    }

    abstract Answer ask(Query query);

    @Override
    public Integer call() throws IOException {
        Options options = options();
        ParsedInput parsedInput;
        try (Inputs inputs = open(console)) {
            parsedInput = read(inputs, options);
        }
        console.warnOfDamage(parsedInput);
        console.progress().show("Analysing");
        Analysis.Study study = study(parsedInput, withNotesOf(parsedInput, options), console);
        study.timeWarnings().forEach(console::complain);

        Answer answer = ask(new Query(study, options.config()));
        if (form == Form.JSON) {
            console.progress().erase();
            AnswerJson.write(answer, console.out());
        } else {
            console.print(AnswerText.of(answer));
        }
        return ExitStatus.DONE;
    }
}
