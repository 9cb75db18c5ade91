package org.fabriclore.extract.answers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;

/** Cuts from a mail the one stretch that says the most, and can be read on its own. */
final class Excerpts {

    static final int LONGEST = 600;

    /** A sentence this short, such as "Install it:", needs its neighbours. */
    static final int FRAGMENT = 50;

    /** People answer first and digress later: a sentence this far into their own text is worth half. */
    private static final float HALF_WAY = 1200;

    /** What a sentence or a command is worth for its context alone. */
    private static final float CONTEXT = 0.5f;

    /** A sentence, or a listing of which only the head may fit. */
    private record Piece(int start, int end, float worth, boolean listing) {}

    record Stretch(int start, int end, float worth) {}

    private final Body body;
    private final List<Piece> pieces = new ArrayList<>();

    private Excerpts(Body body) {
        this.body = body;
    }

    /** Empty where nothing is worth showing. The worths are those of the sentences; a negative one is better left out. */
    static Stretch best(Body body, List<Statement> sentences, float[] worths) {
        Excerpts mail = new Excerpts(body);
        int above = 0;
        for (int i = 0; i < worths.length; i++) {
            Statement sentence = sentences.get(i);
            float worth = worths[i] < 0 ? worths[i] : (worths[i] + CONTEXT) / (1 + above / HALF_WAY);
            mail.pieces.add(new Piece(sentence.start(), sentence.end(), worth, false));
            above += worths[i] < 0 ? 0 : sentence.end() - sentence.start();
        }
        for (Block listing : Listings.in(body)) {
            mail.pieces.add(new Piece(Listings.start(body, listing), Listings.end(body, listing), CONTEXT, true));
        }
        mail.pieces.sort(Comparator.comparingInt(Piece::start));
        Stretch best = new Stretch(0, 0, 0);
        for (int first = 0; first < mail.pieces.size(); first++) {
            Stretch stretch = mail.from(first);
            best = stretch.worth() > best.worth() ? stretch : best;
        }
        return best;
    }

    /** The best stretch that begins with this piece. It crosses no quote and no diff. */
    private Stretch from(int first) {
        int start = pieces.get(first).start();
        Stretch best = new Stretch(0, 0, 0);
        float sum = 0;
        for (int i = first; i < pieces.size() && (i == first || adjoins(i)); i++) {
            Piece piece = pieces.get(i);
            boolean fits = piece.end() - start <= LONGEST;
            int end = fits ? piece.end() : piece.listing() ? Listings.headEnd(body, piece.start(), start + LONGEST) : 0;
            if (end <= piece.start() || (i == first && piece.worth() < 0)) {
                break;
            }
            sum += piece.worth();
            if (sum > best.worth() && !leadsOn(i) && (i == first || earnsItsPlace(i, start))) {
                best = new Stretch(start, end, sum);
            }
            if (!fits) {
                break;
            }
        }
        return best;
    }

    private boolean adjoins(int piece) {
        return Listings.isBlank(
                body, pieces.get(piece - 1).end(), pieces.get(piece).start());
    }

    /** Whether the piece announces the next one. Half of such a pair says nothing. */
    private boolean leadsOn(int index) {
        return index + 1 < pieces.size()
                && body.text().charAt(pieces.get(index).end() - 1) == ':'
                && adjoins(index + 1);
    }

    /** A new paragraph that neither advises nor explains is shown only where the text above it needs it. */
    private boolean earnsItsPlace(int index, int start) {
        int first = index;
        for (; first > 0 && pieces.get(first).start() > start; first--) {
            Piece piece = pieces.get(first);
            if (piece.worth() > Worth.REASONS + CONTEXT || piece.listing()) {
                return true;
            }
            if (body.text()
                            .substring(pieces.get(first - 1).end(), piece.start())
                            .lines()
                            .count()
                    > 1) {
                String above =
                        body.text().substring(start, pieces.get(first - 1).end());
                return ".!?".indexOf(above.charAt(above.length() - 1)) < 0 || above.length() < FRAGMENT;
            }
        }
        return true;
    }
}
