package org.fabriclore.extract.answers;

import java.util.List;
import java.util.regex.Pattern;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Zone;

/** Cuts from a mail a stretch that can be read on its own. */
final class Excerpts {

    /** A sentence this short, such as "Install it:", needs its neighbours. */
    static final int FRAGMENT = 50;
    /** A shorter paragraph is a greeting or a sign-off. */
    static final int MIN_REMARK = 20;

    private static final int MAX_PROSE = 320;
    /** The chosen sentence ends within this length, so that a line of results still shows it. */
    private static final int MAX_LEAD_IN = 240;
    /** A listing that no sentence announces belongs to the advice only if it is as short as a command. */
    private static final int COMMAND = 160;

    private static final Pattern LINK = Pattern.compile("(?:https?|git)://\\S++");

    private Excerpts() {}

    /** The sentence with as much of its surroundings as reads well, and the commands that they lead to. */
    static Excerpt around(int index, Body body, List<Statement> sentences, int best) {
        int first = leadIn(body, sentences, best);
        int start = sentences.get(first).start();
        int end = sentences.get(best).end();
        for (Statement next : sentences.subList(best + 1, sentences.size())) {
            boolean announced =
                    leadsOn(body.text().substring(start, end), next) && Listings.isBlank(body, end, next.start());
            if (!(announced || adjoin(body, end, next.start()))
                    || next.end() - start > (announced ? 2 * MAX_PROSE : MAX_PROSE)
                    || next.has(PhraseGroup.SMALL_TALK)) {
                break;
            }
            end = next.end();
        }
        end = withListing(body, start, end);
        // The sentence before an instruction mostly gives its reason.
        if (first == best && first > 0) {
            Statement before = sentences.get(first - 1);
            if (informs(before)
                    && !before.question()
                    && adjoin(body, before.end(), start)
                    && end - before.start() <= MAX_LEAD_IN) {
                start = before.start();
            }
        }
        return new Excerpt(index, start, end);
    }

    /** The length of the text without its links. */
    static int substance(String text) {
        return text.contains("://") ? LINK.matcher(text).replaceAll("").length() : text.length();
    }

    /** The first sentence to quote. It goes back while the stretch would not make sense alone, as "So try this patch" does not. */
    private static int leadIn(Body body, List<Statement> sentences, int best) {
        int end = sentences.get(best).end();
        int first = best;
        for (; first > 0; first--) {
            Statement opening = sentences.get(first);
            Statement before = sentences.get(first - 1);
            String text = body.text().substring(opening.start(), end);
            boolean leans = substance(text) < FRAGMENT
                    || opening.has(PhraseGroup.SEQUEL)
                    || (first == best && opening.has(PhraseGroup.OFFER));
            if (!leans
                    || !informs(before)
                    || !Listings.isBlank(body, before.end(), opening.start())
                    || substance(body.text().substring(before.start(), end)) > MAX_LEAD_IN) {
                break;
            }
        }
        return first;
    }

    private static boolean informs(Statement sentence) {
        return sentence.end() - sentence.start() >= MIN_REMARK
                && !sentence.has(PhraseGroup.SMALL_TALK)
                && !sentence.has(PhraseGroup.INQUIRY);
    }

    private static int withListing(Body body, int start, int end) {
        Block listing = Listings.after(body, end);
        if (listing == null) {
            return end;
        }
        boolean wanted;
        if (Listings.isDiff(body, listing)) {
            wanted = end - start < 2 * FRAGMENT && body.text().startsWith("diff ", listing.start());
        } else {
            boolean finished = ".!?".indexOf(body.text().charAt(end - 1)) >= 0;
            wanted = !finished
                    || (listing.zone() == Zone.LOG
                            && (listing.end() - listing.start() <= COMMAND || end - start < FRAGMENT));
        }
        return wanted ? Listings.headEnd(body, listing) : end;
    }

    /** Whether the text needs the next paragraph: it breaks off, or is little more than links or an exclamation. */
    private static boolean leadsOn(String text, Statement next) {
        boolean unfinished = Character.isLetter(text.charAt(text.length() - 1))
                && (next.words().startsWith(" http") || text.endsWith(" is") || text.endsWith(" with"));
        return text.endsWith(":")
                || unfinished
                || (substance(text) < FRAGMENT && next.end() - next.start() >= MIN_REMARK);
    }

    private static boolean adjoin(Body body, int end, int start) {
        return start - end <= 3 && !body.text().substring(end, start).contains("\n\n");
    }
}
