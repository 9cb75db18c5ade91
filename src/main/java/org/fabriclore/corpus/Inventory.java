package org.fabriclore.corpus;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds what the corpus has lost. No rebuild of the index brings that back, so each finding says what does. */
public record Inventory(Corpus corpus) {

    /** Each fault as a sentence or two. Changes nothing. */
    public List<String> damage() throws IOException {
        List<String> damage = new ArrayList<>(corpus.marks().damage());
        damage.addAll(corpus.keptKeys().log().damage());
        for (Shelf shelf : corpus.shelves()) {
            damage.addAll(shelf.damage());
            damage.addAll(shelf.sizes().log().damage());
            for (Map.Entry<Path, Long> stored : shelf.sizes().read().entrySet()) {
                Path file = stored.getKey();
                long bytes = Sizes.of(file);
                if (bytes < stored.getValue()) {
                    damage.add(
                            Files.notExists(file)
                                    ? file
                                            + " is gone. Restore it from a backup, or let its mail go with `fabriclore reindex`."
                                    : file + " is cut short: it has " + bytes + " of " + stored.getValue()
                                            + " bytes. Restore it from a backup, or ingest or sync it again."
                                            + " If you shortened it yourself, delete "
                                            + shelf.sizes().log().file() + ".");
                }
            }
        }
        return damage;
    }

    /** Notes the size of each file that has none: one that an older version stored, or that was put there by hand. */
    public void noteNewFiles() throws IOException {
        for (Shelf shelf : corpus.shelves()) {
            noteNew(shelf.sizes(), shelf.files().stream().map(StoredFile::path).toList());
        }
        noteNew(corpus.marks().sizes(), List.of(corpus.marks().file()));
    }

    /** Takes it that the owner has deleted the files and marks that are gone. A file that is cut short stays a fault. */
    public void acceptDeletions() throws IOException {
        for (Shelf shelf : corpus.shelves()) {
            Map<Path, Long> gone = shelf.sizes().read();
            gone.entrySet().removeIf(stored -> stored.getValue() == 0 || Files.exists(stored.getKey()));
            gone.replaceAll((file, bytes) -> 0L);
            shelf.sizes().note(gone);
        }
        Marks marks = corpus.marks();
        if (marks.sizes().isShort(marks.file())) {
            marks.sizes().note(Map.of(marks.file(), Sizes.of(marks.file())));
        }
    }

    private static void noteNew(Sizes sizes, List<Path> files) throws IOException {
        Map<Path, Long> noted = sizes.read();
        Map<Path, Long> found = new TreeMap<>();
        for (Path file : files) {
            if (noted.getOrDefault(file, 0L) == 0 && Sizes.of(file) > 0) {
                found.put(file, Sizes.of(file));
            }
        }
        sizes.note(found);
    }
}
