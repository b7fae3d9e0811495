package org.ibtriage.parse.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A shell's prompt, and what was typed at it. */
record Prompt(@Nullable String host, Command command) {
    private static final String HOST = "(?<host>[A-Za-z][\\w.-]*+)";
    private static final String USER = "(?:\\([\\w./-]++\\) ?)?(?:\\[[\\d:]++\\] ?)?\\[?[\\w.\\\\-]++@";
    private static final String TYPED = "(?<typed>.*)";

    /** Forms that nothing but a prompt has: Red Hat's, Debian's, SUSE's and a switch's. */
    private static final List<Pattern> CERTAIN = List.of(
            Pattern.compile(USER + HOST + "(?:[ :][^\\]]{0,200}+)?\\] ?[$#%>] ?" + TYPED),
            Pattern.compile(USER + HOST + "(?:(?:: ?| )[^\\s$#%>]{1,200}+)? ?[$#%] ?" + TYPED),
            // Without a folder, this would be the end of a sender's address in a mail.
            Pattern.compile(USER + HOST + ":[~/][^\\s>]{0,200}+ ?> ?" + TYPED),
            Pattern.compile(HOST + ":[~/][^\\s$#]{0,200}+ ?[$#](?: |$)" + TYPED),
            Pattern.compile(HOST + " \\[[\\w-]++: ?\\w++\\](?: \\([\\w /]++\\))? [#>](?: |$)" + TYPED));

    private static final Pattern BARE_SHELL = Pattern.compile("-?(?:ba|k|z)?sh-[\\d.]++[$#](?: |$)" + TYPED);

    /** Forms that a comment or a sentence can have too, so they count only in front of a known program. */
    private static final Pattern DOUBTFUL = Pattern.compile(
            "(?:\\[?" + HOST + "(?: [\\w~/.-]++)?\\]? ?|[~/][\\w/.-]*+ ?)?(?:[$#%] ++|\\$|\\++ )" + TYPED);

    private static final List<String> NOT_HOSTS = List.of("root", "user", "localhost", "host", "bash", "shell");

    static Optional<Prompt> in(String line) {
        if (!hasPromptSign(line)) {
            return Optional.empty();
        }
        String text = line.strip();
        // A row of ibnetdiscover has a comment sign, and a fabric has very many.
        if (text.length() > 1 && text.charAt(0) == '[' && Character.isDigit(text.charAt(1)) && text.indexOf('@') < 0) {
            return Optional.empty();
        }
        boolean namesHost = text.indexOf('@') >= 0 || text.contains(":~") || text.contains(":/") || text.contains(" [");
        for (Pattern form : namesHost ? CERTAIN : List.<Pattern>of()) {
            Matcher prompt = form.matcher(text);
            if (prompt.matches()) {
                return Optional.of(of(prompt.group("host"), prompt.group("typed")));
            }
        }
        Matcher shell = BARE_SHELL.matcher(text);
        if (shell.matches()) {
            return Optional.of(of(null, shell.group("typed")));
        }
        Matcher doubtful = DOUBTFUL.matcher(text);
        Optional<Prompt> prompt = doubtful.matches()
                ? Optional.of(of(doubtful.group("host"), doubtful.group("typed")))
                : Optional.of(of(null, text)).filter(bare -> text.startsWith("sudo "));
        return prompt.filter(found -> found.command.isKnown());
    }

    private static boolean hasPromptSign(String line) {
        return line.indexOf('#') >= 0
                || line.indexOf('$') >= 0
                || line.indexOf('%') >= 0
                || line.indexOf('@') >= 0
                || line.startsWith("+")
                || line.startsWith("sudo ")
                || line.contains("] >");
    }

    private static Prompt of(@Nullable String host, String typed) {
        boolean named = host != null && !NOT_HOSTS.contains(host) && !host.startsWith("localhost.");
        return new Prompt(named ? host : null, new Command(typed.strip()));
    }
}
