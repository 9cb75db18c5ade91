package org.fabriclore.extract.errors;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.fabriclore.extract.errors.Finding.Standing;
import org.fabriclore.extract.errors.KnownError.Kind;
import org.fabriclore.text.Text;

/** One pass over one text: cues pick the messages, the known errors try each, and the general rule takes the rest. */
final class ErrorScanner {

    private static final int LONGEST_LINE = 400;
    private static final int ERRNO_REACH = 160;
    private static final int HEADS_APART = 4;
    private static final int CALLERS_APART = 1;
    private static final int MOST_MESSAGES_A_REPORT = 20;
    private static final int MOST_WORDINGS = 2000;
    private static final int MOST_VARIANTS = 20;

    /** A longer wording is a sentence of the program's, which nobody writes by chance. */
    private static final int LONGEST_NAME = 50;

    /** For each cue of a known error, that error. The general rule's cues follow these. */
    private static final List<KnownError> OWNERS = new ArrayList<>();

    private static final PhraseFinder CUES = cues();

    private record Match(KnownError error, MatchResult at) {}

    private record Cued(Message message, List<Match> matches) {

        boolean headsTrace() {
            return matches.stream().anyMatch(match -> hasTrace(match.error()));
        }
    }

    private final Text lines;
    private final List<Finding> findings = new ArrayList<>();

    /** Logs repeat themselves, and naming a message costs far more than finding it. */
    private final Set<String> seen = new HashSet<>();

    /** How often the general rule has named each wording. A storm repeats one with ever new numbers. */
    private final Map<List<String>, Integer> named = new HashMap<>();

    /** The line and title of the latest head of a report. */
    private int headLine = -HEADS_APART - 1;

    private String headTitle = "";

    /** The last line of the latest known failure, or of the complaints that followed it. */
    private int causeLine = -CALLERS_APART - 1;

    private ErrorScanner(Text text) {
        lines = text;
    }

    /** The findings in the order of the text. */
    static List<Finding> of(Text text) {
        List<PhraseFinder.Hit> hits = CUES.in(text.written());
        if (hits.isEmpty()) {
            return List.of();
        }
        // Of two wordings that begin together, the one that the table lists first wins.
        hits.sort(Comparator.comparingInt(PhraseFinder.Hit::start).thenComparingInt(PhraseFinder.Hit::phrase));
        ErrorScanner scan = new ErrorScanner(text);
        scan.read(scan.messagesAt(hits));
        return scan.findings;
    }

    private static PhraseFinder cues() {
        List<String> phrases = new ArrayList<>();
        for (KnownError error : KnownError.ALL) {
            for (String cue : new LinkedHashSet<>(error.cues())) {
                phrases.add(cue);
                OWNERS.add(error);
            }
        }
        Stream.of(GeneralRule.CUES, Errno.texts()).forEach(phrases::addAll);
        return new PhraseFinder(phrases);
    }

    private List<Cued> messagesAt(List<PhraseFinder.Hit> hits) {
        List<Cued> messages = new ArrayList<>();
        int floor = 0;
        for (int i = 0; i < hits.size(); ) {
            Message message = new Message(lines, lines.indexAt(hits.get(i).start()), floor);
            List<Match> matches = new ArrayList<>();
            for (; i < hits.size() && lines.indexAt(hits.get(i).start()) <= message.lastLine(); i++) {
                PhraseFinder.Hit hit = hits.get(i);
                int position = message.positionOf(hit.start());
                if (hit.phrase() < OWNERS.size() && position >= 0) {
                    KnownError error = OWNERS.get(hit.phrase());
                    error.matchAt(message, position).ifPresent(at -> matches.add(new Match(error, at)));
                }
            }
            messages.add(new Cued(message, matches));
            floor = message.lastLine() + 1;
        }
        return messages;
    }

    private void read(List<Cued> messages) {
        int taken = 0;
        for (int i = 0; i < messages.size(); i++) {
            Message message = messages.get(i).message();
            for (Match match : messages.get(i).matches()) {
                if (message.offsetOf(match.at().start()) >= taken) {
                    List<String> frames = hasTrace(match.error()) ? frames(messages, i) : List.of();
                    known(message, match, frames, isSecondHead(message, match)).ifPresent(finding -> {
                        findings.add(finding);
                        causeLine = finding.standing() == Standing.KNOWN ? message.lastLine() : causeLine;
                    });
                    taken = message.offsetOf(match.at().end());
                }
            }
            if (taken <= message.offsetOf(0) && seen.add(message.text())) {
                tryGeneral(message);
            }
        }
    }

    private void tryGeneral(Message message) {
        List<String> wording = StableWords.of(message.text());
        if (named.size() < MOST_WORDINGS && named.getOrDefault(wording, 0) < MOST_VARIANTS) {
            GeneralRule.nameOf(message).ifPresent(name -> {
                named.merge(wording, 1, Integer::sum);
                addGeneral(name, message);
            });
        }
    }

    /** When a call fails, its callers complain in turn. */
    private void addGeneral(Name name, Message message) {
        boolean follows = message.firstLine() - causeLine <= CALLERS_APART;
        causeLine = follows ? message.lastLine() : causeLine;
        Standing standing = follows ? Standing.FOLLOW_ON : Standing.GENERAL;
        findings.add(finding(name, message, 0, message.length(), List.of(), standing));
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
        boolean second = message.firstLine() - headLine <= HEADS_APART
                && !match.error().title().equals(headTitle);
        headLine = message.lastLine();
        headTitle = match.error().title();
        return second;
    }

    private static boolean hasTrace(KnownError error) {
        return error.kind() == Kind.REPORT || error.kind() == Kind.CRASH;
    }

    private static Optional<Finding> known(Message message, Match match, List<String> frames, boolean secondHead) {
        KnownError error = match.error();
        String text = message.withRest();
        int start = match.at().start();
        int end = match.at().end();
        boolean printed = message.stamped() || Prose.isTerseUpTo(text, start);
        String errno = error.kind() == Kind.CALL
                ? Errno.afterCall(text.substring(end - 1, Math.min(text.length(), end + ERRNO_REACH)))
                        .orElse(null)
                : null;
        if (!message.stamped() && !isReported(message, match, printed, errno != null)) {
            return Optional.empty();
        }
        Text sentences = Text.of(text);
        int floor = Math.max(0, start - LONGEST_LINE / 2);
        int from = printed ? floor : sentences.sentenceStart(start, floor);
        int to = Math.max(end, printed ? message.length() : sentences.sentenceEnd(end, message.length()));
        return error.name(match.at(), frames).map(name -> {
            boolean followsOn = secondHead || name.signature().equals(Codes.FLUSH);
            Standing standing = switch (error.kind()) {
                case AFTER, SECOND -> Standing.FOLLOW_ON;
                case WARNING -> Standing.WARNING;
                default -> followsOn ? Standing.FOLLOW_ON : Standing.KNOWN;
            };
            Name full = errno == null ? name : Name.of(Masks.withErrno(name.signature(), errno));
            return finding(full, message, from, to, frames, standing);
        });
    }

    /** Whether a match outside a stamped line says that the error happened. */
    private static boolean isReported(Message message, Match match, boolean terse, boolean hasErrno) {
        String text = message.withRest();
        int start = match.at().start();
        String own = message.text();
        if (Prose.denies(text, start) || Prose.isSourceCode(own) || Prose.isCommitSubject(own)) {
            return false;
        }
        boolean output = terse && !Prose.isSentence(own);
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

    private static Finding finding(
            Name name, Message message, int from, int to, List<String> frames, Standing standing) {
        int end = Math.min(to, from + LONGEST_LINE);
        String line = message.withRest().substring(from, end).strip();
        return new Finding(
                name,
                line,
                message.offsetOf(from),
                message.offsetOf(end),
                frames,
                HarmlessMessages.isIn(line) ? Standing.ROUTINE : standing);
    }
}
