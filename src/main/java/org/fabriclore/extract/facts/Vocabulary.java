package org.fabriclore.extract.facts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fabriclore.rules.Rule;
import org.fabriclore.rules.RuleBook;
import org.fabriclore.text.Text;

/** The adapters, products and settings that are known, and the way to find them. Immutable and thread-safe. */
public final class Vocabulary {

    private static final class BuiltIn {
        static final Vocabulary INSTANCE = new Vocabulary(builtInEntries(false), List.of());
    }

    /** What may follow a typed value and is no part of it, as in "1.3.x" and the output of uname. */
    private static final Pattern AFTER_VALUE = Pattern.compile("|\\.x|\\+|\\.(?:x86_64|aarch64|ppc64(?:le)?|i686)");

    private final Lexicon lexicon;

    private final List<Rule> site;

    private Vocabulary(List<Entry> entries, List<Rule> site) {
        this.lexicon = new Lexicon(entries);
        this.site = site;
    }

    public static Vocabulary builtIn() {
        return BuiltIn.INSTANCE;
    }

    /**
     * The built-in entries and those of every file in a site's folder, which may be absent. Hidden files and editors'
     * backups are passed over.
     *
     * @throws IOException naming the file, line and cause of a bad entry
     */
    public static Vocabulary load(Path siteFolder) throws IOException {
        if (Files.notExists(siteFolder)) {
            return builtIn();
        }
        if (!Files.isDirectory(siteFolder)) {
            throw new IOException(siteFolder + " must be a folder of vocabulary files");
        }
        List<Rule> site = new ArrayList<>();
        try (Stream<Path> files = Files.list(siteFolder)) {
            for (Path file : files.sorted().toList()) {
                String name = file.getFileName().toString();
                if (Files.isRegularFile(file) && !name.startsWith(".") && !name.endsWith("~")) {
                    site.addAll(RuleBook.parse(file.toString(), new String(Files.readAllBytes(file), UTF_8)));
                }
            }
        }
        return new Vocabulary(EntryReader.read(builtIn().lexicon.entries(), site, true), site);
    }

    static List<Entry> builtInEntries(boolean checked) {
        try {
            return EntryReader.read(List.of(), RuleBook.rules("facts/"), checked);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Changes with any rule that shapes the index: these entries, and the rest of the rule book. */
    public String fingerprint() {
        return RuleBook.fingerprint(site);
    }

    /**
     * Every mention, quoted or not, in text order and at its most exact value. A bare name is left out when the text
     * gives the same product a version. Takes time linear in the text.
     */
    public List<Fact> find(Text read) {
        String text = read.plain();
        return Reconciler.facts(LooseVersions.addTo(new FactScanner(lexicon, text, null).mentions(), read), text);
    }

    public List<Fact> find(String text) {
        return find(Text.of(text));
    }

    /** Whether by that year the name alone had come to mean the product line, and not its first generation. */
    public boolean meansProductLine(Fact fact, int year) {
        Entry entry = fact.details().containsKey("part") ? null : lexicon.entry(fact.kind(), fact.value());
        String since = entry == null ? "" : entry.text(Key.PRODUCT_LINE_SINCE);
        return !since.isEmpty() && year >= Integer.parseInt(since);
    }

    /** The values that a fact counts under, broadest first and ending with its own: OFED, OFED 1.4, OFED 1.4.2. */
    public List<String> lineage(FactKind kind, String value) {
        if (!kind.versioned()) {
            Entry named = lexicon.entry(kind, value);
            String broader = named == null ? "" : named.text(Key.BELOW);
            return broader.isEmpty() ? List.of(value) : List.of(broader, value);
        }
        Release release = Release.of(value);
        Entry entry = lexicon.entry(kind, release.product());
        return release.lineage((entry == null ? Numbering.DOTTED : entry.numbering()).seriesLength());
    }

    /** The facet value that a typed filter means: "SLES 11" for "sles11". Unknown text is returned as typed. */
    public String canonical(FactKind kind, String typed) {
        String text = typed.replace('\u00a0', ' ').strip();
        Entry named = kind.nameless() || text.isEmpty() ? null : lexicon.entry(kind, text);
        if (named != null && named.cue(Key.PATTERN) == null) {
            return named.name();
        }
        if (Chars.digitAt(text, 0)) {
            text = impliedName(kind) + text;
        }
        for (Mention mention : new FactScanner(lexicon, text, kind).mentions()) {
            Fact fact = mention.fact();
            String rest = text.substring(fact.end());
            boolean whole = (fact.start() == 0 || kind == FactKind.HCA)
                    && AFTER_VALUE.matcher(rest).matches();
            if (fact.kind() == kind && whole) {
                return fact.value();
            }
        }
        return typed;
    }

    /** What goes without saying before a bare number. */
    private static String impliedName(FactKind kind) {
        return switch (kind) {
            case OFED, KERNEL, FIRMWARE, LUSTRE, UCX, RDMA_CORE -> kind.label() + " ";
            case HCA -> "part id ";
            default -> "";
        };
    }
}
