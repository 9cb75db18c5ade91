package org.fabriclore.ingest;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fabriclore.catalog.Catalog;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.HomeException;
import org.fabriclore.corpus.Inventory;
import org.fabriclore.corpus.Mark;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Backend;
import org.fabriclore.index.Searcher;
import org.fabriclore.index.Unavailable;

/** Looks the corpus over, compares the index with it, and the search documents with the catalogue. Changes nothing. */
public record Check(Home home, Backend backend) {

    private static final int MOST_NAMED = 20;

    /** Each fault as a sentence or two; none where the corpus is whole, and the index whole and up to date. */
    public List<String> faults() throws IOException {
        return Stream.concat(corpusFaults().stream(), indexFaults().stream()).toList();
    }

    /** What no rebuild mends. Each says what to do. */
    public List<String> corpusFaults() throws IOException {
        List<String> faults = new ArrayList<>();
        try {
            faults.addAll(new Inventory(home.corpus()).damage());
            faults.addAll(strayMarks());
        } catch (HomeException e) {
            faults.add(String.valueOf(e.getMessage()));
        }
        if (faults.size() > MOST_NAMED) {
            int more = faults.size() - MOST_NAMED;
            faults.subList(MOST_NAMED, faults.size()).clear();
            count(more, "Further faults of the corpus", faults);
        }
        return faults;
    }

    /** A marked mail's key is kept, so a mark whose key is neither kept nor in the index has a garbled one. */
    private List<String> strayMarks() throws IOException {
        Set<String> unkept = ThreadingStage.unkept(home.corpus().marks().read(), home.corpus());
        Optional<Generation> current = new Generations(home).current();
        List<String> faults = new ArrayList<>();
        if (unkept.isEmpty() || current.isEmpty()) {
            return faults;
        }
        try (Catalog catalog = Catalog.forReading(current.get().folder())) {
            for (String key : unkept) {
                if (catalog.placements().copiesOf(key).isEmpty()) {
                    faults.add("A mark is for '" + key
                            + "', and the archive has no such mail. Mend or remove its line in corpus/marks.jsonl.");
                }
            }
        } catch (IOException toldAsAFaultOfTheIndex) {
            return List.of();
        }
        return faults;
    }

    /** What a rebuild mends. None where the corpus is too damaged to compare the index with. */
    public List<String> indexFaults() throws IOException {
        List<Mark> marks;
        List<Unit> units;
        try {
            marks = home.corpus().marks().read();
            units = Unit.group(home.corpus().files());
        } catch (HomeException toldAsAFaultOfTheCorpus) {
            return List.of();
        }
        Optional<Generation> current = new Generations(home).current();
        if (current.isEmpty()) {
            return units.isEmpty() ? List.of() : List.of("There is no index.");
        }
        Recipe recipe = current.get().recipe();
        if (!recipe.equals(Recipe.today(Vocabulary.load(home.corpus().vocabulary()), backend, recipe.sample()))) {
            return List.of("The index was made by another version, with another vocabulary or for another backend.");
        }
        List<String> faults = new ArrayList<>();
        try (Catalog catalog = Catalog.forReading(current.get().folder());
                Searcher searcher = backend.searcher(current.get().folder())) {
            catalog.faults().forEach(fault -> faults.add("The catalogue is damaged: " + fault));
            if (!recipe.sample() || !units.isEmpty()) {
                Map<String, String> stamps = units.stream().collect(Collectors.toMap(Unit::name, Unit::stamp));
                count(
                        differences(stamps, catalog.units().stamps()),
                        "Archive files that are new, changed or gone",
                        faults);
            }
            count(catalog.placements().unplaced(), "Mails that are not threaded yet", faults);
            count(catalog.pending().count(), "Threads that are not indexed yet", faults);
            if (!catalog.pending().follows(marks)) {
                faults.add("The index does not show the latest marks.");
            }
            count(
                    differences(catalog.findings().revisions(), searcher.audit()),
                    "Search documents that are missing, stale or left over",
                    faults);
            List<String> unstudied = readEverything(catalog, MarkState.of(marks).hidden());
            if (faults.isEmpty()) {
                unstudied.stream()
                        .limit(MOST_NAMED)
                        .map(IndexingStage::setAside)
                        .forEach(faults::add);
            }
        } catch (Unavailable e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            faults.add("The index is damaged: " + e.getMessage());
        }
        return faults;
    }

    /**
     * Stored mail and findings carry checksums, which SQLite's own check does not look at.
     *
     * @return the threads that have mail to show, and no findings
     */
    private static List<String> readEverything(Catalog catalog, Set<String> hidden) throws IOException {
        Queue<String> unstudied = new ConcurrentLinkedQueue<>();
        Workers.each(catalog.threads().ids(), thread -> {
            boolean shown =
                    !catalog.threads().load(thread).without(hidden).mails().isEmpty();
            if (catalog.findings().card(thread).isEmpty() && shown) {
                unstudied.add(thread);
            }
            catalog.findings().words(thread);
            catalog.findings().sightings(thread);
        });
        return unstudied.stream().sorted().toList();
    }

    private static <T> long differences(Map<String, T> wanted, Map<String, T> found) {
        return Stream.concat(wanted.keySet().stream(), found.keySet().stream())
                .distinct()
                .filter(key -> !Objects.equals(wanted.get(key), found.get(key)))
                .count();
    }

    private static void count(long number, String what, List<String> faults) {
        if (number > 0) {
            faults.add(what + ": " + number + ".");
        }
    }
}
