package org.fabriclore.extract.errors;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fabriclore.text.Line;
import org.fabriclore.text.Text;
import org.jspecify.annotations.Nullable;

/** Reads stack traces: the kernel's in its raw and decoded forms, glibc's, gdb's and UCX's. */
final class StackTraces {

    private static final int MOST = 12;
    private static final int LONGEST_REPORT = 90;
    private static final int LONGEST_GAP = 5;
    private static final Pattern WITH_SOURCE = Pattern.compile(
            "(?:RIP: \\d+:|pc : )?(\\? )?([A-Za-z_]\\w*)(?:\\.[\\w.]+)? \\(?[\\w./-]+\\.[chS]:-?\\d+(?:$|[ )](?![a-z]+ ))");
    /** Early x86-64 kernels print {@code <address>{:module:function+offset}}. */
    private static final Pattern IN_BRACES = Pattern.compile(">\\{(?::\\w++:)?(\\w++)\\+\\d");

    private static final Pattern DEBUGGER =
            Pattern.compile("\\d+ +(?:0x\\p{XDigit}+ (?:in )?)?([A-Za-z_][\\w:]*[a-z][\\w:]*) ?\\(");
    /** A trace goes on below the registers of the code that it interrupted. */
    private static final Pattern REGISTERS = Pattern.compile("(?:[A-Z][A-Z\\d]{1,3}|Code): ");

    private static final Pattern UNNAMED = Pattern.compile("/([\\w+-]++)\\.so[.\\d]*+\\((\\+0x\\p{XDigit}++)\\)");
    private static final Set<String> SIGNAL_HANDLERS = Set.of("libucs", "libc", "libpthread", "libgfortran");

    private static final Set<String> PLUMBING = Set.copyOf(ErrorWords.list("plumbing"));

    /** None begins with another, so the nearest below a name is the only one that can fit. */
    private static final NavigableSet<String> PLUMBING_PREFIXES = PLUMBING.stream()
            .filter(name -> name.endsWith("*"))
            .map(name -> name.substring(0, name.length() - 1))
            .collect(Collectors.toCollection(TreeSet::new));

    /** A function in a trace. The kernel marks with "?" those that it merely found lying on the stack. */
    record Frame(String function, boolean guessed) {}

    private StackTraces() {}

    static boolean isTelling(String function) {
        int start = 0;
        while (start < function.length() && function.charAt(start) == '_') {
            start++;
        }
        String bare = function.substring(start);
        String nearest = PLUMBING_PREFIXES.floor(bare);
        return !PLUMBING.contains(bare) && (nearest == null || !bare.startsWith(nearest));
    }

    /** The telling functions of the first trace at or after this line, and before the line {@code limit}. */
    static List<String> from(Text lines, int first, int limit) {
        Set<String> telling = new LinkedHashSet<>();
        Set<String> guessed = new LinkedHashSet<>();
        int inARow = 0;
        int gap = 0;
        for (int i = first; i < Math.min(limit, first + LONGEST_REPORT) && telling.size() < MOST; i++) {
            String text = lines.get(i).text();
            while (text.length() < Line.LONGEST && Wraps.isCutAtEdge(lines, i)) {
                text = text.concat(Wraps.isInsideWord(lines, i) ? "" : " ")
                        .concat(lines.get(++i).text());
            }
            Frame frame = on(text);
            if (frame != null) {
                inARow++;
                gap = 0;
                if (isTelling(frame.function())) {
                    (frame.guessed() ? guessed : telling).add(frame.function());
                }
            } else if (text.startsWith("</TASK>") || text.startsWith("---[ end") || text.startsWith("Allocated by")) {
                break;
            } else if (inARow < LONGEST_GAP) {
                inARow = 0;
            } else if (!REGISTERS.matcher(text).lookingAt() && ++gap > LONGEST_GAP) {
                break;
            }
        }
        return (telling.isEmpty() ? guessed : telling).stream().limit(MOST).toList();
    }

    /**
     * Library and offset of the innermost frame, where neither it nor its caller has a name. A function further out
     * says little of a crash, and the offset is the same on every machine that has this build.
     */
    static Optional<String> unnamedPlace(Text lines, int first) {
        String innermost = null;
        for (int i = first; i < Math.min(lines.size(), first + MOST + LONGEST_GAP); i++) {
            String text = lines.get(i).text();
            Frame named = on(text);
            Matcher unnamed = UNNAMED.matcher(text);
            if (named != null && isTelling(named.function())) {
                break;
            }
            if (unnamed.find() && innermost != null) {
                return Optional.of(innermost);
            }
            if (unnamed.find(0) && !SIGNAL_HANDLERS.contains(unnamed.group(1))) {
                innermost = unnamed.group(1) + ".so" + unnamed.group(2);
            }
        }
        return Optional.empty();
    }

    static @Nullable Frame on(String line) {
        int offset = line.indexOf("+0x");
        if (offset > 0) {
            return before(line, offset);
        }
        Matcher old = IN_BRACES.matcher(line);
        if (line.contains(">{") && old.find()) {
            return new Frame(old.group(1), false);
        }
        if (line.contains(".c:") || line.contains(".h:")) {
            Matcher decoded = WITH_SOURCE.matcher(line);
            if (decoded.lookingAt()) {
                return new Frame(decoded.group(2), decoded.group(1) != null);
            }
        }
        if (line.startsWith("#") || line.contains(" 0x0")) {
            Matcher debugger = DEBUGGER.matcher(Masks.withoutPrefix(line));
            if (debugger.lookingAt()) {
                return new Frame(debugger.group(1), false);
            }
        }
        return null;
    }

    /** The compiler's suffixes, as in {@code poll.isra.3}, differ from build to build. */
    private static @Nullable Frame before(String line, int offset) {
        int start = offset;
        while (start > 0 && isInName(line.charAt(start - 1))) {
            start--;
        }
        if (line.startsWith(".", start)) {
            start++;
        }
        int dot = line.indexOf('.', start);
        String function = line.substring(start, dot >= 0 && dot < offset ? dot : offset);
        if (function.isEmpty()
                || Character.isDigit(function.charAt(0))
                || line.startsWith("/", start - 1)
                || function.equals("text")) {
            return null;
        }
        return new Frame(function, line.startsWith("? ", start - 2));
    }

    private static boolean isInName(char c) {
        return c < 128 && (Character.isLetterOrDigit(c) || c == '_' || c == '.');
    }
}
