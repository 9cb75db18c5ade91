package org.fabriclore.extract.facts;

import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Orders facet values by product, then as versions: 1.4-rc3, 1.4, 1.4.2, 1.10. A bare product comes first. */
public final class VersionOrder implements Comparator<String> {

    public static final VersionOrder INSTANCE = new VersionOrder();

    private static final Pattern PIECE = Pattern.compile("\\d+|\\p{L}+");
    private static final Pattern PRE_RELEASE = Pattern.compile("(?i)a|alpha|b|beta|pre|rc");

    /** What can stand at one place of a version, lowest first. */
    private enum Rank {
        PRE_RELEASE,
        END,
        WORD,
        NUMBER
    }

    private VersionOrder() {}

    @Override
    public int compare(String left, String right) {
        Release a = Release.of(left);
        Release b = Release.of(right);
        int order = comparePieces(a.product(), b.product(), false);
        if (order == 0) {
            order = comparePieces(a.version(), b.version(), true);
        }
        return order != 0 ? order : left.compareTo(right);
    }

    private static int comparePieces(String left, String right, boolean version) {
        Matcher lefts = PIECE.matcher(left);
        Matcher rights = PIECE.matcher(right);
        while (true) {
            String a = lefts.find() ? lefts.group() : "";
            String b = rights.find() ? rights.group() : "";
            Rank rank = rank(a, version);
            int order = rank.compareTo(rank(b, version));
            if (order == 0) {
                order = rank == Rank.NUMBER ? compareNumbers(a, b) : a.compareToIgnoreCase(b);
            }
            if (order != 0 || rank == Rank.END) {
                return order;
            }
        }
    }

    private static Rank rank(String piece, boolean version) {
        if (piece.isEmpty()) {
            return Rank.END;
        }
        if (Chars.digitAt(piece, 0)) {
            return Rank.NUMBER;
        }
        return version && PRE_RELEASE.matcher(piece).matches() ? Rank.PRE_RELEASE : Rank.WORD;
    }

    /** As padded text, because a build number need not fit a long. */
    private static int compareNumbers(String a, String b) {
        int width = Math.max(a.length(), b.length());
        return ("0".repeat(width - a.length()) + a).compareTo("0".repeat(width - b.length()) + b);
    }
}
