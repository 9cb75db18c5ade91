package org.fabriclore.extract.errors;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import org.fabriclore.extract.errors.Finding.Standing;
import org.fabriclore.extract.errors.KnownError.Kind;
import org.fabriclore.extract.errors.LogFormat.Level;
import org.fabriclore.extract.errors.Wordings.Cued;
import org.fabriclore.extract.errors.Wordings.Match;
import org.fabriclore.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One pass over one text. Each message is named by the first that fits: an error stack, a known wording, a help block,
 * its family's format, or the general rule.
 */
final class ErrorScanner {

    private static final int LONGEST_LINE = 400;
    private static final int ERRNO_REACH = 160;
    private static final int HEADS_APART = 4;
    private static final int CALLERS_APART = 1;
    private static final int MOST_MESSAGES_A_REPORT = 20;
    private static final int MOST_WORDINGS = 2000;
    private static final int MOST_VARIANTS = 20;
    private static final int MOST_REPEATS = 200;
    private static final int CODE_REACH = 32;

    /** A longer wording is a sentence of the program's, which nobody writes by chance. */
    private static final int LONGEST_NAME = 50;

    private final Text lines;
    private final Edition edition;
    private final HelpBlocks blocks;
    private final List<Finding> findings = new ArrayList<>();

    /** Logs repeat themselves, and naming a message costs far more than finding it. */
    private final Set<String> seen = new HashSet<>();

    /** How often each wording that no table knows has been named. A storm repeats one with ever new numbers. */
    private final Map<List<String>, Integer> named = new HashMap<>();

    /** How often each known wording has been read. */
    private final Map<List<String>, Integer> repeats = new HashMap<>();

    /** The offset up to which the text belongs to a finding. */
    private int taken;

    /** The line and title of the latest head of a report. */
    private int latestHead = -HEADS_APART - 1;

    private String headTitle = "";

    /** The last line of the latest known failure, or of the complaints that followed it. */
    private int causeLine = -CALLERS_APART - 1;

    private ErrorScanner(Text text, Edition edition) {
        this.edition = edition;
        lines = edition == Edition.FIRST ? text : text.unlabelled();
        blocks = edition == Edition.FIRST ? HelpBlocks.NONE : HelpBlocks.in(lines);
    }

    /** The findings in the order of the text. */
    static List<Finding> of(Text text, Edition edition) {
        ErrorScanner scan = new ErrorScanner(text, edition);
        List<Cued> messages = edition.wordings().in(scan.lines, scan.blocks, edition);
        for (int i = 0; i < messages.size(); i++) {
            scan.read(messages, i);
        }
        return scan.findings;
    }

    /** The findings in words that a program is known to have printed. */
    static List<Finding> ofMessage(String message) {
        // The prefix has the words read as a log line.
        return of(Text.of("kernel: " + message), Edition.CURRENT);
    }

    private void read(List<Cued> messages, int index) {
        Message message = messages.get(index).message();
        LogFormat.Printed format =
                edition == Edition.FIRST ? null : LogFormat.of(message).orElse(null);
        Level level = format == null ? null : format.level();
        if (level == Level.FOREIGN || (edition == Edition.CURRENT && readStack(message))) {
            return;
        }
        for (Match match : messages.get(index).matches()) {
            if (message.offsetOf(match.at().start()) >= taken) {
                taken = message.offsetOf(match.at().end());
                if (isSpent(message, match)) {
                    continue;
                }
                List<String> frames = match.error().hasTrace() ? frames(messages, index) : List.of();
                readKnown(message, match, frames, message.stamped() || format != null);
            }
        }
        if (taken <= message.offsetOf(0) && level != Level.QUIET && seen.add(message.text())) {
            readUnknown(message, format);
        }
    }

    /** Whether these words, with the code after them, have been read so often that one more adds nothing. */
    private boolean isSpent(Message message, Match match) {
        String text = message.withRest();
        String words = text.substring(match.at().start(), Math.min(text.length(), match.at().end() + CODE_REACH));
        List<String> wording = new ArrayList<>(StableWords.of(words));
        wording.add(match.at().groupCount() > 0 ? match.at().group(1) : "");
        return repeats.merge(wording, 1, Integer::sum) > MOST_REPEATS;
    }

    private boolean readStack(Message message) {
        ErrorStack stack = message.offsetOf(0) < taken
                ? null
                : ErrorStack.at(message, lines).orElse(null);
        Name name = stack == null ? null : stack.name().orElse(null);
        if (stack == null || name == null) {
            return false;
        }
        taken = lines.get(stack.lastLine()).end();
        add(name, stack.line(), message.offsetOf(0), taken, List.of(), Standing.KNOWN);
        causeLine = stack.lastLine();
        return true;
    }

    private void readUnknown(Message message, LogFormat.@Nullable Printed format) {
        if (named.size() >= MOST_WORDINGS) {
            return;
        }
        List<String> wording = StableWords.of(message.text());
        if (named.getOrDefault(wording, 0) < MOST_VARIANTS) {
            int before = findings.size();
            nameUnknown(message, format);
            if (findings.size() > before) {
                named.merge(wording, 1, Integer::sum);
            }
        }
    }

    private void nameUnknown(Message message, LogFormat.@Nullable Printed format) {
        HelpBlocks.Extent block = blocks.around(message.firstLine());
        if (block != null && block.first() == message.firstLine()) {
            readHelp(message, block);
            return;
        }
        if (block != null && format == null) {
            return;
        }
        Optional<Name> name = format == null ? GeneralRule.nameOf(message, edition) : format.name();
        if (name.isPresent()) {
            addUnknown(
                    name.get(),
                    message,
                    format == null ? message.length() : format.match().end(),
                    format == null ? Level.GENERAL : format.level());
        } else if (format == null && edition == Edition.CURRENT && !message.stamped()) {
            readQuotations(message);
        }
    }

    private void readHelp(Message headline, HelpBlocks.Extent block) {
        String text = headline.text();
        HelpBlocks.Cause cause = HelpBlocks.withFields(
                HelpBlocks.nameOf(text), HelpBlocks.TELLING_FIELDS, lines, headline.lastLine() + 1);
        Standing standing = HelpBlocks.warns(text) ? Standing.WARNING : Standing.KNOWN;
        add(
                cause.name(),
                text + cause.fields(),
                headline.offsetOf(0),
                lines.get(block.last()).end(),
                List.of(),
                standing);
    }

    /** When a call fails, its callers complain in turn. */
    private void addUnknown(Name name, Message message, int reach, Level level) {
        boolean follows = level != Level.WARNING && message.firstLine() - causeLine <= CALLERS_APART;
        Standing standing = switch (level) {
            case ERROR -> Standing.KNOWN;
            case WARNING -> Standing.WARNING;
            case SECOND -> Standing.FOLLOW_ON;
            default -> Standing.GENERAL;
        };
        causeLine = follows || level == Level.ERROR ? message.lastLine() : causeLine;
        int end = Math.min(reach, LONGEST_LINE);
        String line = message.withRest().substring(0, end);
        add(name, line, message.offsetOf(0), message.offsetOf(end), List.of(), follows ? Standing.FOLLOW_ON : standing);
    }

    /** A sentence may quote a message, which is then read as if it stood on a line of its own. */
    private void readQuotations(Message sentence) {
        String text = sentence.withRest();
        if (text.indexOf('"') < 0 && text.indexOf('`') < 0 && text.indexOf('“') < 0) {
            return;
        }
        for (MatchResult quote : Prose.quotations(text)) {
            int start = sentence.offsetOf(quote.start(1));
            if (quote.start() < sentence.length() && start >= taken && !Prose.isSourceCode(sentence.text())) {
                int end = sentence.offsetOf(quote.end(1));
                for (Finding inner : of(Text.of(quote.group(1)), edition)) {
                    add(inner.name(), inner.line(), start, end, List.of(), inner.standing());
                    taken = end;
                }
            }
        }
    }

    /** A trace belongs to the last report before it, except that heads which follow each other closely share one. */
    private List<String> frames(List<Cued> messages, int index) {
        int first = messages.get(index).message().firstLine();
        int shared = first + HEADS_APART;
        for (Cued later : messages.subList(index + 1, Math.min(messages.size(), index + MOST_MESSAGES_A_REPORT))) {
            if (later.headsTrace()) {
                if (later.message().firstLine() > shared) {
                    return StackTraces.from(lines, first, later.message().firstLine());
                }
                // A decoded report has one head for each inlined function.
                shared = Math.max(shared, later.message().lastLine() + 1);
            }
        }
        return StackTraces.from(lines, first, lines.size());
    }

    /** The kernel says what is wrong and then warns or dies of it: the two are one report. */
    private boolean isSecondHead(Message message, Match match) {
        if (match.error().kind() != Kind.REPORT) {
            return false;
        }
        boolean second = message.firstLine() - latestHead <= HEADS_APART
                && !match.error().title().equals(headTitle);
        latestHead = message.lastLine();
        headTitle = match.error().title();
        return second;
    }

    private void readKnown(Message message, Match match, List<String> frames, boolean logged) {
        KnownError error = match.error();
        boolean secondHead = isSecondHead(message, match);
        String text = message.withRest();
        int start = match.at().start();
        int end = match.at().end();
        boolean printed = logged || Prose.isTerseUpTo(text, start);
        String errno = error.kind() == Kind.CALL
                ? Errno.afterCall(text.substring(end - 1, Math.min(text.length(), end + ERRNO_REACH)))
                        .orElse(null)
                : null;
        Name name = error.name(match.at(), frames).orElse(null);
        if (name == null || (!logged && !isReported(message, match, printed, errno != null))) {
            return;
        }
        Standing standing = switch (error.kind()) {
            case AFTER, SECOND -> Standing.FOLLOW_ON;
            case WARNING -> Standing.WARNING;
            case GENERAL -> Standing.GENERAL;
            default -> secondHead || name.signature().equals(Codes.FLUSH) ? Standing.FOLLOW_ON : Standing.KNOWN;
        };
        if (errno != null) {
            name = Name.of(Masks.withErrno(name.signature(), errno));
        } else if (error.kind() == Kind.CRASH && edition == Edition.CURRENT) {
            String signal = error.title().replace(KnownError.FRAME, "");
            name = StackTraces.unnamedPlace(lines, message.firstLine())
                    .map(place -> Name.of(signal + " at " + place))
                    .orElse(name);
        }
        Text sentences = Text.of(text);
        int floor = Math.max(0, start - LONGEST_LINE / 2);
        int from = printed ? floor : sentences.sentenceStart(start, floor);
        int to = Math.min(
                from + LONGEST_LINE,
                Math.max(end, printed ? message.length() : sentences.sentenceEnd(end, message.length())));
        HelpBlocks.Cause cause = HelpBlocks.withFields(name, error.fields(), lines, message.lastLine() + 1);
        int spanEnd = message.offsetOf(to);
        if (!cause.fields().isEmpty()) {
            spanEnd = lines.get(cause.lastLine()).end();
            taken = spanEnd;
        }
        Finding added = add(
                cause.name(),
                text.substring(from, to) + cause.fields(),
                message.offsetOf(from),
                spanEnd,
                frames,
                standing);
        causeLine = added.standing() == Standing.KNOWN ? message.lastLine() : causeLine;
    }

    /** Whether a match outside a stamped line says that the error happened. */
    private static boolean isReported(Message message, Match match, boolean terse, boolean hasErrno) {
        String text = message.withRest();
        int start = match.at().start();
        String own = message.text();
        if (Prose.denies(text, start) || Prose.isSourceCode(own) || Prose.isCommitSubject(own)) {
            return false;
        }
        boolean output =
                (terse && !Prose.isSentence(own)) || (Prose.quotes(text, start) && !Prose.supposes(text, start));
        if (match.error().isBareWording()) {
            int end = match.at().end();
            return end - start > LONGEST_NAME
                    || (!Prose.discussesCode(text, start, end) && (output || Prose.tellsOfFailure(text, start, end)));
        }
        return switch (match.error().kind()) {
            case PRINTED -> output;
            case CALL -> output || (hasErrno && !Prose.supposes(text, start));
            default -> true;
        };
    }

    private Finding add(Name name, String line, int start, int end, List<String> frames, Standing standing) {
        Finding finding = new Finding(
                name, line.strip(), start, end, frames, HarmlessMessages.isIn(line) ? Standing.ROUTINE : standing);
        findings.add(finding);
        return finding;
    }
}
