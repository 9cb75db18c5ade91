package org.fabriclore.search.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.fabriclore.search.results.Span;

/** The words of two lines that lie outside their longest common sequence. Time is quadratic: keep the lines short. */
record Differences(List<Span> left, List<Span> right) {

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");

    /** Differing words with no more than this between them are marked as one. */
    private static final int WIDEST_GAP = 2;

    static Differences between(String left, String right) {
        List<MatchResult> lefts = WORD.matcher(left).results().toList();
        List<MatchResult> rights = WORD.matcher(right).results().toList();
        List<String> a = lefts.stream().map(MatchResult::group).toList();
        List<String> b = rights.stream().map(MatchResult::group).toList();
        int[][] common = new int[a.size() + 1][b.size() + 1];
        for (int i = a.size() - 1; i >= 0; i--) {
            for (int j = b.size() - 1; j >= 0; j--) {
                common[i][j] = a.get(i).equals(b.get(j))
                        ? common[i + 1][j + 1] + 1
                        : Math.max(common[i + 1][j], common[i][j + 1]);
            }
        }
        List<Span> onlyLeft = new ArrayList<>();
        List<Span> onlyRight = new ArrayList<>();
        for (int i = 0, j = 0; i < a.size() || j < b.size(); ) {
            if (i < a.size() && j < b.size() && a.get(i).equals(b.get(j))) {
                i++;
                j++;
            } else if (j == b.size() || (i < a.size() && common[i + 1][j] >= common[i][j + 1])) {
                mark(lefts.get(i++), onlyLeft);
            } else {
                mark(rights.get(j++), onlyRight);
            }
        }
        return new Differences(List.copyOf(onlyLeft), List.copyOf(onlyRight));
    }

    private static void mark(MatchResult word, List<Span> spans) {
        boolean joins =
                !spans.isEmpty() && word.start() - spans.get(spans.size() - 1).end() <= WIDEST_GAP;
        spans.add(new Span(joins ? spans.remove(spans.size() - 1).start() : word.start(), word.end()));
    }
}
