package org.fabriclore.ingest;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fabriclore.catalog.Catalog;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.Mark;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Backend;
import org.fabriclore.index.Searcher;
import org.fabriclore.index.Unavailable;

/** Compares the index with the corpus, and the search documents with the catalogue. Changes nothing. */
public record Check(Home home, Backend backend) {

    /** Each fault as a sentence; none where the index is whole and up to date. */
    public List<String> faults() throws IOException {
        List<Mark> marks = home.corpus().marks().read();
        List<Unit> units = Unit.group(home.corpus().files());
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
            readEverything(catalog);
        } catch (Unavailable e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            faults.add("The index is damaged: " + e.getMessage());
        }
        return faults;
    }

    /** Stored mail and findings carry checksums, which SQLite's own check does not look at. */
    private static void readEverything(Catalog catalog) throws IOException {
        Workers.each(catalog.threads().ids(), thread -> {
            catalog.threads().load(thread);
            catalog.findings().card(thread);
            catalog.findings().words(thread);
            catalog.findings().sightings(thread);
        });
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
