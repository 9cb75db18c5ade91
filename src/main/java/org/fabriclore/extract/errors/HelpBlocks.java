package org.fabriclore.extract.errors;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fabriclore.text.Line;
import org.fabriclore.text.Text;
import org.jspecify.annotations.Nullable;

/** The explanations that Open MPI, PMIx and PRRTE print below a row of dashes: a headline, advice, and fields. */
final class HelpBlocks {

    /**
     * Line numbers, all included. The headline is the first paragraph.
     *
     * @param warns whether it says that the job goes on
     */
    record Extent(int first, int headlineEnd, int last, boolean warns) {}

    /** A name with what the fields add to it, the lines that said so, and the last line that was read. */
    record Cause(Name name, String fields, int lastLine) {}

    static final HelpBlocks NONE = new HelpBlocks();

    /** The fields that name a cause. The others name hosts, devices and processes. */
    static final List<String> TELLING_FIELDS =
            List.of("Framework", "Component", "System call", "Operation", "Error name", "Error");

    static final List<String> OPENINGS = ErrorWords.list("help openings");

    private static final String RULE = "-".repeat(70);

    /** The rows of Open MPI's messages. Other widths frame pull requests and tables. */
    private static final Set<Integer> WIDTHS = Set.of(74, 76);

    private static final int MOST_LINES = 60;
    private static final int SHORT_BLOCK = 16;
    private static final int LONGEST_HEADLINE = 8;
    private static final int FEWEST_WORDS = 3;
    private static final int FIELDS_REACH = 24;
    private static final Pattern OF_THE_FAMILY = ErrorWords.phrases("open mpi");
    private static final Pattern OF_A_JOB = ErrorWords.phrases("job");
    private static final Pattern PERSONAL = ErrorWords.phrases("author");
    private static final Pattern SURVIVED = ErrorWords.phrases("survived");
    private static final Pattern FIELD = Pattern.compile("([A-Z][A-Za-z ]{2,20}?) *: +(\\S.*)");
    private static final Pattern RETURNED =
            Pattern.compile("--> Returned (?:value )?\"?([^\"]+?)\"? \\(-?\\d+\\) instead");
    private static final Pattern LEAD_IN =
            Pattern.compile("^(?i:warn?ing|error): *|^_?(?:mpiexec|[op]rterun|prun|mpirun)\\S*");
    private static final Pattern END_OF_HEADLINE =
            Pattern.compile("(?<=[a-z)\\]])(?:[.!:;](?: |$))(?<!e\\.g\\. |i\\.e\\. )");
    private static final Pattern CALL_ARGUMENTS = Pattern.compile("(?<=\\w)\\(\\d\\).*");

    private final NavigableMap<Integer, Extent> byFirstLine = new TreeMap<>();

    private HelpBlocks() {}

    static HelpBlocks in(Text lines) {
        HelpBlocks blocks = new HelpBlocks();
        String written = lines.written();
        for (int at = written.indexOf(RULE); at >= 0; ) {
            int last = lines.indexAt(at);
            Extent block = isRule(lines, last) ? below(lines, last) : null;
            if (block != null) {
                blocks.byFirstLine.put(block.first(), block);
                // The row that closes a block opens none.
                last = Math.min(block.last() + 1, lines.size() - 1);
            }
            at = written.indexOf(
                    RULE, Math.max(at + RULE.length(), lines.get(last).end()));
        }
        return blocks;
    }

    private static boolean isRule(Text lines, int index) {
        String row = lines.get(index).text();
        String below = index + 1 < lines.size() ? lines.get(index + 1).text() : "";
        boolean wrapped = below.matches("-{1,6}");
        return row.matches("-++") && WIDTHS.contains(row.length() + (wrapped ? below.length() : 0));
    }

    private static @Nullable Extent below(Text lines, int rule) {
        int first = rule + 1;
        // A mailer wraps the end of the row, and some trackers put a blank line after every line.
        if (first < lines.size() && lines.get(first).text().matches("-{0,6}")) {
            first++;
        }
        return from(lines, first, lines.get(rule).stamped(), false);
    }

    /** The block that begins with this message although no row of dashes does. */
    static @Nullable Extent unframed(Message message, Text lines) {
        if (OPENINGS.stream().noneMatch(message.withRest()::startsWith)) {
            return null;
        }
        Extent block = from(lines, message.firstLine(), false, true);
        // One line may as well be somebody's own words, or a subject.
        return block != null && block.headlineEnd() > block.first() ? block : null;
    }

    private static @Nullable Extent from(Text lines, int first, boolean stampedThroughout, boolean knownOpening) {
        StringBuilder all = new StringBuilder();
        int headlineEnd = -1;
        int end = first;
        for (; end < Math.min(lines.size(), first + MOST_LINES); end++) {
            Line line = lines.get(end);
            if (line.text().startsWith(RULE)
                    || (line.stamped() && !stampedThroughout)
                    || PERSONAL.matcher(line.text()).find()) {
                break;
            }
            boolean sentenceOpen = !all.isEmpty() && ".:!".indexOf(all.charAt(all.length() - 1)) < 0;
            if (headlineEnd < 0 && ((line.isBlank() && !sentenceOpen) || end - first == LONGEST_HEADLINE)) {
                headlineEnd = end - 1;
            }
            all.append(line.isBlank() ? "" : " ").append(line.text());
        }
        boolean closed = end - first <= SHORT_BLOCK && end < lines.size() && isRule(lines, end);
        boolean isHelp = end > first
                && lines.get(first).text().split(" ", -1).length >= FEWEST_WORDS
                && Character.isJavaIdentifierStart(lines.get(first).text().charAt(0))
                && (OF_THE_FAMILY.matcher(all).find()
                        || ((closed || knownOpening) && OF_A_JOB.matcher(all).find()));
        boolean warns = SURVIVED.matcher(all.toString().strip()).find();
        return isHelp ? new Extent(first, headlineEnd < 0 ? end - 1 : headlineEnd, end - 1, warns) : null;
    }

    Iterable<Extent> all() {
        return byFirstLine.values();
    }

    @Nullable
    Extent around(int line) {
        Map.Entry<Integer, Extent> above = byFirstLine.floorEntry(line);
        return above != null && line <= above.getValue().last() ? above.getValue() : null;
    }

    /** A block that no wording knows is named after its first sentence, whatever the launcher is called. */
    static Name nameOf(String headline, boolean warns) {
        String text =
                LEAD_IN.matcher(headline).replaceFirst(leadIn -> leadIn.group().contains(":") ? "" : "mpirun");
        String sentence = END_OF_HEADLINE.split(text, 2)[0];
        return Name.of((warns ? "Open MPI warning: " : "Open MPI: ") + Masks.signature(sentence));
    }

    /** Adds the values of these fields, from this line on. "Step" is the line above a "--> Returned", with its result. */
    static Cause withFields(Name name, List<String> keys, Text lines, int from) {
        List<String> values = new ArrayList<>();
        StringBuilder read = new StringBuilder();
        String errno = null;
        String above = "";
        int last = from - 1;
        for (int i = from; i < Math.min(lines.size(), from + FIELDS_REACH) && !keys.isEmpty(); i++) {
            String text = lines.get(i).text();
            Matcher field = FIELD.matcher(text);
            Matcher returned = RETURNED.matcher(text);
            if (text.startsWith(RULE)) {
                break;
            } else if (keys.contains("Step") && returned.lookingAt()) {
                values.add(Masks.signature(above.substring(above.indexOf(':') + 1)));
                values.add(Masks.signature(returned.group(1)));
                read.append(' ').append(above).append(' ').append(text);
                last = i;
                break;
            } else if (field.matches() && keys.contains(field.group(1))) {
                String itsErrno = Errno.split(text).name();
                if (itsErrno == null) {
                    values.add(Masks.signature(
                            CALL_ARGUMENTS.matcher(field.group(2)).replaceFirst("")));
                } else {
                    errno = itsErrno;
                }
                read.append(' ').append(text);
                last = i;
            }
            above = text.isEmpty() ? above : text;
        }
        String cause = values.stream().distinct().collect(Collectors.joining(", "));
        String signature = Masks.withErrno(name.signature() + (cause.isEmpty() ? "" : ": " + cause), errno);
        return new Cause(read.isEmpty() ? name : Name.of(signature), read.toString(), last);
    }
}
