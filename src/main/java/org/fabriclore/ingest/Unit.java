package org.fabriclore.ingest;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.fabriclore.archive.ArchiveFile;
import org.fabriclore.archive.Archives;
import org.fabriclore.corpus.Origin;
import org.fabriclore.corpus.StoredFile;
import org.fabriclore.mail.Digests;

/**
 * Corpus files that are read together, such as a pipermail month's text and pages.
 *
 * @param stamp changes whenever one of the files does
 */
record Unit(String name, Origin origin, List<StoredFile> files, String stamp) {

    static List<Unit> group(List<StoredFile> files) {
        Map<String, List<StoredFile>> byName = new LinkedHashMap<>();
        files.forEach(file -> byName.computeIfAbsent(nameOf(file.origin(), file.name()), name -> new ArrayList<>())
                .add(file));
        List<Unit> units = new ArrayList<>();
        byName.forEach((name, members) -> {
            String stamps = members.stream()
                    .map(file -> file.name() + " " + file.stamp())
                    .collect(Collectors.joining("\n"));
            units.add(new Unit(name, members.get(0).origin(), List.copyOf(members), Digests.hex(stamps, 16)));
        });
        return units;
    }

    static String nameOf(Origin origin, String fileName) {
        return String.join(
                " ",
                origin.list(),
                origin.named() ? "named" : "folder",
                String.valueOf(origin.baseUrl()),
                Archives.unitOf(fileName));
    }

    long bytes() {
        return files.stream().mapToLong(StoredFile::bytes).sum();
    }

    List<ArchiveFile> toRead() {
        return files.stream()
                .map(file -> new ArchiveFile(file.path(), file.name(), origin.baseUrl()))
                .toList();
    }
}
