package org.fabriclore.ingest;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.fabriclore.catalog.Catalog;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.Mark;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.corpus.Sample;
import org.fabriclore.corpus.WriterLock;
import org.fabriclore.extract.Extractor;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Backend;
import org.fabriclore.index.Indexer;
import org.fabriclore.index.Unavailable;

/**
 * Every change to a home goes through here. Each takes the writer's lock, changes the corpus, and then makes the index
 * follow it; so whatever is cut short, the next run finishes.
 */
public record Updater(Home home, Backend backend, Progress progress) {

    /** Work on the corpus, done under the writer's lock. */
    public interface Delivery {
        void deliver(Intake intake) throws IOException;
    }

    /** Brings the index up to date with the corpus, its marks and its vocabulary. */
    public void update() throws IOException {
        try (WriterLock unused = WriterLock.acquire(home)) {
            follow(Unit.group(home.corpus().files()), false);
        }
    }

    /** Makes a new index from the corpus. The old one answers until then. */
    public void rebuild() throws IOException {
        try (WriterLock unused = WriterLock.acquire(home)) {
            follow(Unit.group(home.corpus().files()), true);
        }
    }

    /** How many real mails the home has. See {@link Intake#countFrom}. */
    public long mails() throws IOException {
        try (WriterLock unused = WriterLock.acquire(home)) {
            return realMails();
        }
    }

    public Receipt take(Delivery delivery) throws IOException {
        try (WriterLock unused = WriterLock.acquire(home);
                WriterLock unusedToo = WriterLock.forArchives(home)) {
            long before = realMails();
            Intake intake = new Intake(home, progress);
            delivery.deliver(intake);
            List<Unit> units = Unit.group(home.corpus().files());
            try (Catalog catalog = Catalog.forReading(build(units, false, false).folder())) {
                Receipt receipt = intake.receipt(catalog, units, before);
                if (receipt.total() == 0) {
                    showSample(false);
                }
                return receipt;
            } catch (Unavailable e) {
                throw postponed(e, "mail");
            }
        }
    }

    /** Returns once the mark is on disk and searches show it. */
    public void mark(Mark mark) throws IOException {
        try (WriterLock unused = WriterLock.acquire(home)) {
            home.corpus().marks().append(mark);
            follow(Unit.group(home.corpus().files()), false);
            new VectorStage(home, progress).prune();
        } catch (Unavailable e) {
            throw postponed(e, "mark");
        }
    }

    private static Unavailable postponed(Unavailable cause, String what) {
        return new Unavailable(
                cause.getMessage() + " The " + what + " is saved in the corpus, and the next run indexes it.", cause);
    }

    private void follow(List<Unit> units, boolean anew) throws IOException {
        if (units.isEmpty() || mailsIn(build(units, false, anew)) == 0) {
            showSample(anew);
        }
    }

    private void showSample(boolean anew) throws IOException {
        try (Sample sample = Sample.open()) {
            build(Unit.group(sample.files()), true, anew);
        }
    }

    private long realMails() throws IOException {
        Optional<Generation> current = new Generations(home).current();
        if (current.isPresent() && current.get().recipe().version() == Recipe.VERSION) {
            return current.get().recipe().sample() ? 0 : mailsIn(current.get());
        }
        List<Unit> units = Unit.group(home.corpus().files());
        return units.isEmpty() ? 0 : mailsIn(build(units, false, false));
    }

    private static long mailsIn(Generation generation) throws IOException {
        try (Catalog catalog = Catalog.forReading(generation.folder())) {
            return catalog.threads().mails();
        }
    }

    private Generation build(List<Unit> units, boolean sample, boolean anew) throws IOException {
        Vocabulary vocabulary = Vocabulary.load(home.corpus().vocabulary());
        List<Mark> marks = home.corpus().marks().read();
        Recipe recipe = Recipe.today(vocabulary, backend, sample);
        Generations generations = new Generations(home);
        Optional<Generation> usable = generations.current().filter(current -> !anew);
        usable.flatMap(current -> current.recipe().outdatedBy(recipe))
                .ifPresent(why -> progress.explain("Rebuilding the index: it was made " + why + "."));
        Optional<Generation> fitting = usable.filter(current -> current.recipe().equals(recipe));
        generations.sweep();
        Generation generation = fitting.isPresent() ? fitting.get() : generations.start(recipe);
        if (fitting.isEmpty()) {
            backend.create(generation.folder());
        }
        try (Catalog catalog = Catalog.forWriting(generation.folder())) {
            new ReadingStage(catalog, progress).run(units);
            catalog.pending().follow(marks);
            catalog.commit();
            if (fitting.isEmpty() || catalog.pending().count() > 0) {
                try (Indexer indexer = backend.indexer(generation.folder())) {
                    new IndexingStage(catalog, new Extractor(vocabulary, MarkState.of(marks)), progress).run(indexer);
                }
            }
        } catch (Backend.Lost e) {
            if (fitting.isEmpty()) {
                throw e;
            }
            return build(units, sample, true);
        }
        if (fitting.isEmpty()) {
            generations.publish(generation);
            backend.published(generation.folder());
            generations.sweep();
        }
        return generation;
    }
}
