package org.fabriclore.extract.errors;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The words of a line that are the same on every machine: names, and the numbers that are codes. Cruder than a
 * signature, and cheap enough for every line of every log.
 */
final class StableWords {

    private static final int MOST = 40;
    private static final int LONGEST_CODE = 10;
    private static final int SHORTEST_ADDRESS = 8;
    private static final Set<String> NAME_A_CODE = Set.copyOf(ErrorWords.list("before a code"));
    private static final Set<String> TROUBLE = Set.copyOf(ErrorWords.list("trouble"));

    private StableWords() {}

    static List<String> of(String line) {
        List<String> words = new ArrayList<>();
        String previous = "";
        for (int start = 0; start < line.length() && words.size() < MOST; start++) {
            int end = start;
            while (end < line.length() && isInWord(line.charAt(end))) {
                end++;
            }
            if (end > start) {
                String word = line.substring(start, end).toLowerCase(Locale.ROOT);
                String kept = Character.isDigit(word.charAt(0)) ? code(word, previous, line, start) : name(word);
                if (!kept.isEmpty()) {
                    words.add(kept);
                }
                previous = word;
                start = end;
            }
        }
        return words;
    }

    static boolean tellOfTrouble(List<String> words) {
        for (String word : words) {
            // Programs also say it in a name, as in cmd_timeout or error_code.
            for (int start = 0, end; start < word.length(); start = end + 1) {
                int underscore = word.indexOf('_', start);
                end = underscore < 0 ? word.length() : underscore;
                if (TROUBLE.contains(word.substring(start, end))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static String code(String number, String previous, String line, int start) {
        boolean negative = line.startsWith("-", start - 1) && (start == 1 || !isInWord(line.charAt(start - 2)));
        return number.length() <= LONGEST_CODE && (negative || NAME_A_CODE.contains(previous)) ? number : "";
    }

    /** Hosts, devices and addresses have digits. So have some functions, but those have underscores too. */
    private static String name(String word) {
        int underscore = word.lastIndexOf('_');
        if (underscore >= 0) {
            boolean numbered = underscore + 1 < word.length() && Character.isDigit(word.charAt(underscore + 1));
            return numbered ? word.substring(0, underscore) : word;
        }
        boolean hex = true;
        for (int i = 0; i < word.length(); i++) {
            if (Character.isDigit(word.charAt(i))) {
                return "";
            }
            hex &= word.charAt(i) <= 'f';
        }
        return hex && word.length() >= SHORTEST_ADDRESS ? "" : word;
    }

    private static boolean isInWord(char c) {
        return c == '_' || Character.isLetterOrDigit(c);
    }
}
