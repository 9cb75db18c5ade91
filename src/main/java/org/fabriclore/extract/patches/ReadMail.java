package org.fabriclore.extract.patches;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.extract.answers.Post;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.mail.MailLink;
import org.fabriclore.text.Block;
import org.fabriclore.text.Text;
import org.fabriclore.text.Zone;
import org.jspecify.annotations.Nullable;

/**
 * One mail of a thread, as far as the reading of patches needs it.
 *
 * @param names the ways in which other mail can point at it
 */
public record ReadMail(
        String key, Post post, @Nullable Instant date, boolean byAsker, List<MailLink> names, List<Failure> failures) {

    private static final Pattern PARAGRAPH = Pattern.compile("(?m)^(?:[^\\S\\n]*+\\S[^\\n]*+\\n?)++");
    private static final int MOST_PARAGRAPHS = 60;

    String text() {
        return post.body().text();
    }

    Instant dateOrEpoch() {
        return Objects.requireNonNullElse(date, Instant.EPOCH);
    }

    MailExcerpt quote(int start, int end) {
        return MailExcerpt.of(key, post.author().name(), text(), start, end);
    }

    Segment segment(int start, int end) {
        return new Segment(start, end, PatchPhrase.flat(text().substring(start, end)));
    }

    List<Segment> sentences(int from, int to) {
        Text text = Text.of(post.body());
        List<Segment> sentences = new ArrayList<>();
        int start = text.skipBlanks(from, to);
        while (start < to && sentences.size() < MOST_PARAGRAPHS) {
            int end = Math.min(to, text.sentenceEnd(start, to) + 1);
            sentences.add(segment(start, end));
            start = text.skipBlanks(end, to);
        }
        return sentences;
    }

    /** The first paragraphs that lie in these zones and start before the limit. */
    List<Segment> paragraphs(Set<Zone> zones, int limit) {
        List<Segment> paragraphs = new ArrayList<>();
        Matcher found = PARAGRAPH.matcher(text());
        for (Block block : post.body().blocks()) {
            if (zones.contains(block.zone()) && block.start() < limit) {
                found.region(block.start(), Math.min(block.end(), limit));
                while (paragraphs.size() < MOST_PARAGRAPHS && found.find()) {
                    paragraphs.add(segment(found.start(), found.end()));
                }
            }
        }
        return paragraphs;
    }
}
