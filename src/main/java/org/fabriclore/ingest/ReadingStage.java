package org.fabriclore.ingest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.fabriclore.archive.Archives;
import org.fabriclore.archive.MailSink;
import org.fabriclore.catalog.Catalog;
import org.fabriclore.catalog.Units;
import org.fabriclore.corpus.KnownLists;
import org.fabriclore.mail.Copy;
import org.fabriclore.sync.MailPages;

/** Brings the catalogue's mail up to date with the archive files. Unchanged files are not opened. */
record ReadingStage(Catalog catalog, Progress progress) {

    void run(List<Unit> units) throws IOException {
        Map<String, String> read = catalog.units().stamps();
        List<Unit> changed = new ArrayList<>();
        for (Unit unit : units) {
            if (!unit.stamp().equals(read.remove(unit.name()))) {
                changed.add(unit);
            }
        }
        for (String gone : read.keySet()) {
            catalog.units().remove(gone);
        }
        if (!changed.isEmpty()) {
            readAll(changed);
        }
        catalog.commit();
    }

    private void readAll(List<Unit> units) throws IOException {
        Map<String, String> listNames = KnownLists.namesByAlias();
        // The largest first, so that the cores finish together.
        units.sort(Comparator.comparingLong(Unit::bytes).reversed());
        long total = units.stream().mapToLong(Unit::bytes).sum();
        AtomicLong done = new AtomicLong();
        Workers.each(units, unit -> {
            Units.Reading reading = catalog.units().read(unit.name());
            Archives.read(
                    unit.toRead(), new Sink(reading, unit, listNames, () -> progress.at("Reading", done.get(), total)));
            reading.finish(unit.stamp());
            progress.at("Reading", done.addAndGet(unit.bytes()), total);
        });
    }

    private record Sink(Units.Reading reading, Unit unit, Map<String, String> listNames, Runnable tick)
            implements MailSink {
        @Override
        public void mail(Copy copy) {
            String own = copy.list();
            String list =
                    unit.origin().named() || own == null ? unit.origin().list() : listNames.getOrDefault(own, own);
            try {
                reading.add(withPage(copy), list);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            tick.run();
        }

        private Copy withPage(Copy copy) {
            if (copy.url() != null) {
                return copy;
            }
            return MailPages.of(
                            unit.origin(),
                            unit.files().get(0).name(),
                            copy.mail().messageId())
                    .map(page -> new Copy(copy.mail(), copy.fidelity(), copy.list(), page))
                    .orElse(copy);
        }

        @Override
        public void skipped(String where, String reason) {
            try {
                reading.skip(new Units.Skip(where, reason));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
