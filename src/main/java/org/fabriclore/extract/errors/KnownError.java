package org.fabriclore.extract.errors;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fabriclore.rules.Rule;
import org.fabriclore.rules.RuleBook;
import org.jspecify.annotations.Nullable;

/** One wording of an error that the tables know. */
final class KnownError {

    enum Kind {
        /** An error wherever it stands, even within a sentence. */
        ERROR,
        /** An error that often only passes on a more exact one, which then leads. */
        GENERAL,
        /** An error that jobs often survive. A paste that has a graver one is searched for that. */
        WARNING,
        /** Words that prose uses too: an error only where a program printed them. */
        PRINTED,
        /** A failed call, which is named together with its errno. */
        CALL,
        /** The head of a kernel report, which a stack trace follows. */
        REPORT,
        /** A fatal signal, which a stack trace may follow. */
        CRASH,
        /** What programs print after any failure; it counts only where nothing better is known. */
        AFTER,
        /** It follows a more exact error where there is one, but alone it still names a failure. */
        SECOND,
        STATUS,
        SYNDROME,
        EVENT
    }

    private static final int SHORT_START = 16;
    static final String FRAME = "{frame}";

    /** In a title, {@code $1} is a group, and {@code @1} a function that gives way to its caller if it is plumbing. */
    private static final Pattern GROUP = Pattern.compile("([$@])(\\d)");

    /** The wordings of the first release. */
    static final List<KnownError> RELEASED = Stream.of(
                    listedIn("errors/known"), wordings(Codes.STATUSES, Kind.STATUS), wordings(Codes.EVENTS, Kind.EVENT))
            .flatMap(errors -> errors)
            .toList();

    static final List<KnownError> ALL =
            Stream.concat(listedIn("errors/wordings"), RELEASED.stream()).toList();

    private final Kind kind;
    private final String title;
    private final String fixedStart;
    private final String source;

    /** Null for the bare name of a code. */
    private final @Nullable Rule rule;

    /** Compiled at first use, which for most never comes. Threads may race to do it, to the same end. */
    private volatile @Nullable Pattern pattern;

    KnownError(Rule rule, String source) {
        this(Kind.valueOf(rule.kind().toUpperCase(Locale.ROOT)), rule.name(), source, rule);
    }

    private KnownError(Kind kind, String title, String source, @Nullable Rule rule) {
        this.kind = kind;
        this.title = title;
        this.fixedStart = title.split("[$@{]", -1)[0];
        this.source = source;
        this.rule = rule;
    }

    private static Stream<KnownError> listedIn(String file) {
        return RuleBook.rules(file).stream()
                .flatMap(rule -> rule.all("pattern").stream().map(source -> new KnownError(rule, source)));
    }

    private static Stream<KnownError> wordings(Codes codes, Kind kind) {
        return codes.wordings().map(wording -> new KnownError(kind, wording.number(), wording.text() + "\\b", null));
    }

    Kind kind() {
        return kind;
    }

    /** Whether this is just a code's name, which developers also use when they discuss code. */
    boolean isBareWording() {
        return rule == null;
    }

    /** The keys of the lines below a help message that name its cause. */
    List<String> fields() {
        return rule == null ? List.of() : rule.items("fields");
    }

    /** Whether this warning is the likely reason for the failure with that signature. */
    boolean explains(String signature) {
        return rule != null && rule.items("explains").stream().anyMatch(signature::startsWith);
    }

    /** The starts of the signatures that say less of the same event, and are its fallout wherever they stand. */
    List<String> supersedes() {
        return rule == null ? List.of() : rule.items("supersedes");
    }

    boolean hasTrace() {
        return kind == Kind.REPORT || kind == Kind.CRASH;
    }

    String title() {
        return title;
    }

    /** Whether the text begins as this entry's titles do, with more than a word or two. */
    boolean mayTitle(String text) {
        return fixedStart.length() > SHORT_START && text.startsWith(fixedStart);
    }

    /** Whether this entry gives that signature to failures of many causes: it lacks its trace, or says only "it died". */
    boolean isVagueAs(String signature) {
        if (!signature.startsWith(fixedStart)) {
            return false;
        }
        int place = signature.lastIndexOf(" in ");
        return switch (kind) {
            case AFTER -> title.equals(signature) || title.contains("$");
            case REPORT, CRASH ->
                title.endsWith(FRAME)
                        ? !fixedStart.isEmpty() && place < 0 && !signature.contains("+0x")
                        : place >= 0 && isPlumbing(signature.substring(place + " in ".length()));
            default -> false;
        };
    }

    private boolean isPlumbing(String function) {
        return title.contains("@") && !fixedStart.isEmpty() && !StackTraces.isTelling(function);
    }

    /** The plain words that a match begins with: one entry for each alternative of a leading group. */
    List<String> cues() {
        if (!source.startsWith("(")) {
            return List.of(plainStart(0));
        }
        List<String> cues = new ArrayList<>(List.of(plainStart(source.startsWith("(?:") ? 3 : 1)));
        for (int i = 1, depth = 1; depth > 0; i++) {
            switch (source.charAt(i)) {
                case '\\' -> i++;
                case '[' -> i = source.indexOf(']', i);
                case '(' -> depth++;
                case ')' -> depth--;
                case '|' -> {
                    if (depth == 1) {
                        cues.add(plainStart(i + 1));
                    }
                }
                default -> {}
            }
        }
        return cues;
    }

    private String plainStart(int from) {
        int end = from;
        while (end < source.length() && "()[|.?*+{$".indexOf(source.charAt(end)) < 0) {
            if (source.charAt(end) == '\\') {
                if (Character.isLetter(source.charAt(end + 1))) {
                    break;
                }
                end++;
            }
            end++;
        }
        boolean lastIsOptional = source.startsWith("?", end);
        return source.substring(from, lastIsOptional ? end - 1 : end);
    }

    /** Case is ignored, and a space stands for any number of spaces, since wrapping adds and drops them. */
    Optional<MatchResult> matchAt(Message message, int position) {
        Pattern compiled = pattern;
        if (compiled == null) {
            compiled = Pattern.compile(withLooseSpaces(source), Pattern.CASE_INSENSITIVE);
            pattern = compiled;
        }
        String text = kind == Kind.CRASH ? message.text() : message.withRest();
        Matcher matcher = compiled.matcher(text).region(position, text.length());
        return matcher.useTransparentBounds(true).useAnchoringBounds(false).lookingAt()
                ? Optional.of(matcher.toMatchResult())
                : Optional.empty();
    }

    private static String withLooseSpaces(String source) {
        StringBuilder loose = new StringBuilder();
        boolean inClass = false;
        for (int i = 0; i < source.length(); i++) {
            char c = source.charAt(i);
            boolean escaped = i > 0 && source.charAt(i - 1) == '\\';
            inClass = (c == '[' && !escaped) || (inClass && c != ']');
            loose.append(c);
            if (c == ' ' && !inClass && !source.startsWith("?", i + 1)) {
                loose.append(source.startsWith("\\(", i + 1) ? "{0,4}" : "{1,4}");
            }
        }
        return loose.toString();
    }

    /** Empty where the match names no failure, as with status 0. */
    Optional<Name> name(MatchResult match, List<String> frames) {
        String filled = GROUP.matcher(title).replaceAll(group -> {
            String value = match.group(Integer.parseInt(group.group(2))).strip().replaceAll(" +", " ");
            boolean blameCaller = group.group(1).equals("@") && !frames.isEmpty() && !StackTraces.isTelling(value);
            return Matcher.quoteReplacement(blameCaller ? frames.get(0) : value);
        });
        return switch (kind) {
            case STATUS -> Codes.STATUSES.byNumber(filled);
            case SYNDROME -> Codes.STATUSES.bySyndrome(filled);
            case EVENT -> Codes.EVENTS.byNumber(filled);
            default -> Optional.of(Name.of(filled.replace(FRAME, frames.isEmpty() ? "" : " in " + frames.get(0))));
        };
    }
}
