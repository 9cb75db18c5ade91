package org.fabriclore.web.view;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.fabriclore.extract.Basis;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.search.results.Highlighter;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.results.Snippet;
import org.fabriclore.search.thread.FixView;
import org.fabriclore.search.thread.Lines;
import org.fabriclore.search.thread.MailView;
import org.fabriclore.search.thread.ThreadView;
import org.fabriclore.text.Zone;
import org.jspecify.annotations.Nullable;

/** A thread around the mail that a link names. A long thread shows the page of mails that holds that one. */
public final class ThreadPage {

    public static final int MAILS_A_PAGE = 50;

    private static final int MOST_LINES = 1500;
    private static final int MOST_LINES_OF_TARGET = 50_000;

    private static final int LONGEST_QUESTION = 380;

    private final ThreadView thread;
    private final MailView target;
    private final @Nullable Lines lines;
    private final String query;
    private final Highlighter highlighter;
    private final Map<String, Integer> positions = new HashMap<>();

    /** {@code lines} are the linked ones of the target, and {@code query} is what the reader searched for. */
    public ThreadPage(
            ThreadView thread, MailView target, @Nullable Lines lines, String query, Highlighter highlighter) {
        this.thread = thread;
        this.target = target;
        this.lines = lines;
        this.query = query;
        this.highlighter = highlighter;
        thread.mails().forEach(mail -> positions.put(mail.messageId(), positions.size()));
    }

    public ThreadView thread() {
        return thread;
    }

    public MailView target() {
        return target;
    }

    public String query() {
        return query;
    }

    public MailView first() {
        return thread.mails().get(0);
    }

    /** From 1. */
    public int number(String messageId) {
        return Objects.requireNonNull(positions.get(messageId)) + 1;
    }

    public MailView mail(String messageId) {
        return thread.mails().get(number(messageId) - 1);
    }

    public List<MailView> mails() {
        int start = pageStart(target.messageId());
        return thread.mails().subList(start, Math.min(thread.mails().size(), start + MAILS_A_PAGE));
    }

    private int pageStart(String messageId) {
        return (number(messageId) - 1) / MAILS_A_PAGE * MAILS_A_PAGE;
    }

    public Pager pager() {
        return new Pager(
                thread.mails().size(),
                pageStart(target.messageId()),
                MAILS_A_PAGE,
                offset -> new Move(permalink(thread.mails().get(offset)), false));
    }

    /** Whether the link asks for this mail in particular, and not just for the thread. */
    public boolean singlesOut(MailView mail) {
        return mail.messageId().equals(target.messageId()) && (lines != null || number(mail.messageId()) > 1);
    }

    /** The line that the page opens at; 0 for none. */
    public int firstLinkedLine(MailView mail) {
        return lines != null && singlesOut(mail) ? lines.first() : 0;
    }

    /** Narrows a citation of this mail to the linked lines. */
    public String linesParameter(MailView mail) {
        return firstLinkedLine(mail) == 0 ? "" : "&lines=" + lines;
    }

    public String shortLink(MailView mail) {
        return mail.shortUrl() + linesParameter(mail).replace('&', '?');
    }

    public String anchor(MailView mail) {
        return "m-" + mail.shortId();
    }

    /** Within the page where it can be, else by the permalink. */
    public String jump(String messageId) {
        MailView mail = mail(messageId);
        return pageStart(messageId) == pageStart(target.messageId()) ? "#" + anchor(mail) : permalink(mail);
    }

    private String permalink(MailView mail) {
        return mail.url() + (query.isBlank() ? "" : "?q=" + Permalinks.encode(query));
    }

    /** The parent, unless it is the mail just above. */
    public Optional<MailView> distantParent(MailView mail) {
        return Optional.ofNullable(mail.parentId())
                .filter(parent -> positions.containsKey(parent) && number(parent) != number(mail.messageId()) - 1)
                .map(this::mail);
    }

    public String newSubject(MailView mail) {
        return ReplyTree.newSubject(mail, first());
    }

    public Marked marked(String text) {
        return Marked.linked(text, highlighter.spans(text));
    }

    public MailBody body(MailView mail) {
        MailBody.Emphasis emphasis = new MailBody.Emphasis(new BitSet(), new BitSet(), new BitSet());
        if (lines != null && singlesOut(mail)) {
            emphasis.linked()
                    .set(
                            Math.min(lines.first(), MOST_LINES_OF_TARGET + 1),
                            Math.min(lines.last(), MOST_LINES_OF_TARGET) + 1);
        }
        thread.errors().stream()
                .filter(error -> error.messageId().equals(mail.messageId()))
                .forEach(error -> emphasis.errors().set(error.firstLine(), error.lastLine() + 1));
        ThreadView.Quote answer = thread.answer();
        if (answer != null && mail.answer()) {
            emphasis.fix().set(answer.firstLine(), answer.lastLine() + 1);
        }
        return MailBody.of(mail, emphasis, highlighter, isTarget(mail) ? MOST_LINES_OF_TARGET : MOST_LINES);
    }

    public boolean isTarget(MailView mail) {
        return mail.messageId().equals(target.messageId());
    }

    /** Each once, where it is first reported; mere fallout last. */
    public List<ThreadView.PlacedError> errors() {
        Set<String> seen = new HashSet<>();
        return thread.errors().stream()
                .sorted((one, other) -> Boolean.compare(one.fallout(), other.fallout()))
                .filter(error -> seen.add(error.id()))
                .toList();
    }

    /** The start of the first mail's own sentences. */
    public Marked question() {
        MailView mail = first();
        String prose = mail.blocks().stream()
                .filter(block -> block.zone() == Zone.PROSE)
                .map(block -> mail.body().substring(block.start(), block.end()).strip())
                .collect(Collectors.joining(" … "));
        return marked(Snippet.oneLine(Snippet.withoutGreeting(prose), LONGEST_QUESTION));
    }

    /** The error that the first mail asks about. */
    public Optional<ThreadView.PlacedError> askedError() {
        return errors().stream()
                .filter(error -> error.messageId().equals(first().messageId()) && error.firstLine() > 0)
                .findFirst();
    }

    public Map<FactKind, List<ThreadView.PlacedFact>> facts() {
        return thread.facts().stream()
                .collect(Collectors.groupingBy(
                        ThreadView.PlacedFact::kind, () -> new EnumMap<>(FactKind.class), Collectors.toList()));
    }

    /** The patch that stands as the thread's answer. */
    public Optional<FixView> answeringPatch() {
        boolean byPatch = thread.answer() != null && (thread.basis() == null || thread.basis() == Basis.APPLIED_PATCH);
        return thread.fixes().stream()
                .findFirst()
                .filter(fix -> byPatch
                        && fix.messageId()
                                .equals(Objects.requireNonNull(thread.answer()).messageId()));
    }

    public SetupTable setups() {
        return SetupTable.of(thread.setups());
    }

    public ReplyTree tree() {
        return ReplyTree.of(thread.mails(), target);
    }

    public List<ThreadView.Link> linkedFrom(MailView mail) {
        return thread.linkedFrom().stream()
                .filter(link -> link.messageId().equals(mail.messageId()))
                .toList();
    }

    /** What a preview of the link says: the mail that it singles out, else the answer, else the question. */
    public String preview() {
        ThreadView.Quote answer = thread.answer();
        if (lines != null) {
            return lines.of(target.body());
        }
        return answer != null && (target.answer() || !singlesOut(target))
                ? Words.capital(thread.status().key()) + ": " + answer.text()
                : target.opening();
    }
}
