package org.fabriclore.extract.errors;

import java.util.ArrayList;
import java.util.List;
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

    static final int LONGEST_LINE = 400;
    private static final int ERRNO_REACH = 160;
    private static final int HEADS_APART = 4;
    private static final int CALLERS_APART = 1;
    private static final int MOST_MESSAGES_A_REPORT = 20;

    /** What the kernel or an adapter reports of a fault. */
    private static final Set<Kind> REPORTS = Set.of(Kind.REPORT, Kind.STATUS, Kind.SYNDROME, Kind.EVENT);

    private final Text lines;
    private final Edition edition;
    private final HelpBlocks blocks;
    private final List<Finding> findings = new ArrayList<>();

    private final Repeats repeats = new Repeats();

    /** The offset up to which the text belongs to a finding. */
    private int taken;

    /** The line and title of the latest head of a report. */
    private int latestHead = -HEADS_APART - 1;

    private String headTitle = "";

    private @Nullable Finding firstReport;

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
        if (edition == Edition.CURRENT) {
            scan.seekCause();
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
            if (message.offsetOf(match.at().start()) >= taken && !isDetailOfWarning(message, match)) {
                taken = message.offsetOf(match.at().end());
                if (repeats.isSpent(message, match.at())) {
                    continue;
                }
                List<String> frames = match.error().hasTrace() ? frames(messages, index) : List.of();
                readKnown(message, match, frames, message.stamped() || format != null);
            }
        }
        if (taken <= message.offsetOf(0) && level != Level.QUIET && repeats.isNew(message)) {
            int before = findings.size();
            readUnknown(message, format);
            if (findings.size() > before) {
                repeats.named(message);
            }
        }
    }

    /** What a program said just before its first error is often the cause. Reports name their own. */
    private void seekCause() {
        Finding error = first(Standing.KNOWN, Standing.GENERAL, Standing.FOLLOW_ON);
        if (error != null && !error.equals(firstReport)) {
            int place = findings.indexOf(error);
            Complaints.above(error, place == 0 ? 0 : findings.get(place - 1).end(), lines, blocks)
                    .ifPresent(complaint -> findings.add(place, complaint));
        }
        // A help block explains the lines above it.
        Finding known = first(Standing.KNOWN);
        if (known != null && !known.equals(firstReport) && blocks.around(lines.indexAt(known.start())) == null) {
            Causes.raiseUnknown(findings.subList(0, findings.indexOf(known)), known, lines);
        }
    }

    private @Nullable Finding first(Standing... standings) {
        return findings.stream()
                .filter(finding -> List.of(standings).contains(finding.standing()))
                .findFirst()
                .orElse(null);
    }

    /** A warning's block may list what it tried in vain, such as libraries that are not there. */
    private boolean isDetailOfWarning(Message message, Match match) {
        HelpBlocks.Extent block = blocks.around(message.firstLine());
        return block != null
                && block.warns()
                && match.error().kind() == Kind.ERROR
                && lines.indexAt(message.offsetOf(match.at().start())) > block.first() + 1
                && lines.get(Math.min(lines.size() - 1, block.last() + 1))
                        .text()
                        .startsWith("-");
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
        add(name, stack.line(), message.offsetOf(0), taken, List.of(), stack.standing());
        causeLine = stack.lastLine();
        return true;
    }

    private void readUnknown(Message message, LogFormat.@Nullable Printed format) {
        HelpBlocks.Extent block = blocks.around(message.firstLine());
        if (block == null && edition == Edition.CURRENT) {
            block = HelpBlocks.unframed(message, lines);
        }
        if (block != null && block.first() == message.firstLine()) {
            readHelp(block);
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

    private void readHelp(HelpBlocks.Extent block) {
        Message headline = new Message(lines, block.first(), block.headlineEnd());
        String text = headline.text();
        HelpBlocks.Cause cause = HelpBlocks.withFields(
                HelpBlocks.nameOf(text, block.warns()), HelpBlocks.TELLING_FIELDS, lines, block.headlineEnd() + 1);
        int end = lines.get(block.last()).end();
        add(
                cause.name(),
                text + cause.fields(),
                headline.offsetOf(0),
                end,
                List.of(),
                block.warns() ? Standing.WARNING : Standing.KNOWN);
    }

    /** When a call fails, its callers complain in turn. */
    private void addUnknown(Name name, Message message, int reach, Level level) {
        boolean follows = level != Level.WARNING && message.firstLine() - causeLine <= CALLERS_APART;
        Standing standing = switch (level) {
            case ERROR -> Standing.KNOWN;
            case WARNING -> Standing.WARNING;
            case SECOND -> Standing.FOLLOW_ON;
            default ->
                edition == Edition.CURRENT && GeneralRule.goesOn(message.text()) ? Standing.WARNING : Standing.GENERAL;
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
        if (name == null || (!logged && !Prose.reports(message, match, printed, errno != null))) {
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
        if (firstReport == null && REPORTS.contains(error.kind())) {
            firstReport = added;
        }
        causeLine = added.standing() == Standing.KNOWN ? message.lastLine() : causeLine;
    }

    private Finding add(Name name, String line, int start, int end, List<String> frames, Standing standing) {
        Finding finding = new Finding(
                name, line.strip(), start, end, frames, HarmlessMessages.isIn(line) ? Standing.ROUTINE : standing);
        findings.add(finding);
        return finding;
    }
}
