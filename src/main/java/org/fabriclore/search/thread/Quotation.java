package org.fabriclore.search.thread;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fabriclore.search.results.Addresses;
import org.fabriclore.search.results.Span;
import org.fabriclore.text.Shape;
import org.fabriclore.text.Text;
import org.fabriclore.text.Zone;

/** Lays quoted lines out for a reply. Only what is surely prose is wrapped or escaped: a changed command is a wrong one. */
public final class Quotation {

    private static final int WIDTH = 72;

    /** A shorter line was ended on purpose. */
    private static final int FULL = 57;

    private static final Pattern SHELL =
            Pattern.compile("^[-+\\s]| (?:--?[a-z]|\\|| ?>>? |&&)|\\$[{(A-Z]| {3}|\\t|\\\\$");
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>&~|#$]|^[-+=]|(?<=^\\d{1,9})[.)]");
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private final List<String> lines;
    private final boolean[] prose;

    /** There is a zone for each line. */
    Quotation(String quote, List<Zone> zones) {
        lines = quote.lines().toList();
        prose = new boolean[lines.size()];
        for (int i = 0; i < prose.length; i++) {
            boolean listing = i < zones.size() && (zones.get(i) == Zone.LOG || zones.get(i) == Zone.PATCH);
            prose[i] = !listing && readsAsProse(i);
        }
    }

    /** With the line breaks that a mailer put into prose taken out, for a page that wraps by itself. */
    public static String unwrapped(String quote) {
        Quotation quotation = new Quotation(quote, zonesIn(Text.of(quote), 0, quote));
        return quotation.joined().stream().map(Joined::text).collect(Collectors.joining("\n"));
    }

    /** The zone of each line of a quote that begins at this offset of the whole. */
    static List<Zone> zonesIn(Text whole, int start, String quote) {
        return IntStream.range(0, quote.length())
                .filter(at -> at == 0 || quote.charAt(at - 1) == '\n')
                .mapToObj(at -> whole.zoneAt(start + at))
                .toList();
    }

    String text() {
        return joined().stream()
                .map(line -> line.prose() ? wrap("> ", line.text()) : quoted(line.text()))
                .collect(Collectors.joining());
    }

    /** A paragraph of prose on one line, or any other line as it is. */
    private record Joined(String text, boolean prose) {}

    private List<Joined> joined() {
        List<Joined> joined = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            StringBuilder line = new StringBuilder(lines.get(i));
            while (runsOn(i) && prose[i + 1]) {
                line.append(line.charAt(line.length() - 1) == ' ' ? "" : " ").append(lines.get(++i));
            }
            joined.add(new Joined(line.toString(), prose[i]));
        }
        return joined;
    }

    String markdown() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < lines.size(); ) {
            if (prose[i] || lines.get(i).isBlank()) {
                // Two blanks keep the line break.
                String line = escape(lines.get(i).strip());
                text.append(quoted(++i < lines.size() && prose[i] && !line.isEmpty() ? line + "  " : line));
                continue;
            }
            List<String> listing = new ArrayList<>();
            for (; i < lines.size() && !prose[i]; i++) {
                listing.add(lines.get(i));
            }
            while (listing.get(listing.size() - 1).isBlank()) {
                listing.remove(listing.size() - 1);
            }
            int longest = BACKTICKS
                    .matcher(String.join("\n", listing))
                    .results()
                    .mapToInt(run -> run.group().length())
                    .max()
                    .orElse(0);
            String fence = quoted("`".repeat(Math.max(3, longest + 1)));
            text.append(fence);
            listing.forEach(line -> text.append(quoted(line)));
            text.append(fence);
        }
        return text.toString();
    }

    /** Breaks only at blanks, so an address stays whole. */
    static String wrap(String prefix, String line) {
        StringBuilder wrapped = new StringBuilder();
        int width = WIDTH - prefix.length();
        int start = 0;
        while (line.length() - start > width) {
            int space = line.lastIndexOf(' ', start + width);
            int cut = space > start ? space : line.indexOf(' ', start + width);
            if (cut < 0) {
                break;
            }
            wrapped.append(prefix).append(line, start, cut).append('\n');
            start = cut + 1;
        }
        return wrapped + (prefix + line.substring(start)).stripTrailing() + "\n";
    }

    /** As Markdown that shows this very text. Web addresses go in angle brackets, where nothing needs escaping. */
    static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        int at = 0;
        for (Span address : Addresses.onTheWeb(text)) {
            escaped.append(escapeAll(text.substring(at, address.start())));
            escaped.append('<').append(text, address.start(), address.end()).append('>');
            at = address.end();
        }
        return escaped + escapeAll(text.substring(at));
    }

    static String escapeAll(String text) {
        return MARKUP.matcher(text).replaceAll("\\\\$0");
    }

    private boolean readsAsProse(int index) {
        String line = lines.get(index).stripTrailing();
        if (line.isEmpty()) {
            return false;
        }
        Shape shape = Shape.of(line.strip());
        boolean item = line.startsWith("- ");
        boolean opensAsSentence = Character.isUpperCase(line.charAt(item ? 2 : 0)) && !line.matches("\\w+=.*");
        boolean endsAsSentence = ".,:?!".indexOf(line.charAt(line.length() - 1)) >= 0 && !line.endsWith(" .");
        if (shape == Shape.OUTPUT
                || shape == Shape.CODE
                || (!opensAsSentence && SHELL.matcher(line).find())) {
            return false;
        }
        boolean goesOn = index > 0 && runsOn(index - 1) && (endsAsSentence || line.length() >= FULL);
        return shape == Shape.SENTENCE
                || goesOn
                || line.startsWith("http")
                || (opensAsSentence && shape == Shape.UNSURE);
    }

    /** Whether a mailer wrapped this line of prose into the next. */
    private boolean runsOn(int index) {
        String line = lines.get(index).stripTrailing();
        return prose[index]
                && index + 1 < lines.size()
                && line.length() > FULL
                && !line.endsWith(":")
                && !lines.get(index + 1).startsWith("- ");
    }

    private static String quoted(String line) {
        return line.isEmpty() ? ">\n" : "> " + line + "\n";
    }
}
