package org.fabriclore.ingest;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.fabriclore.catalog.Catalog;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.HomeException;
import org.fabriclore.corpus.Inventory;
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
 * Every change to a home goes through here. Each changes the corpus, and then makes the index follow it under the
 * writer's lock; so whatever is cut short, the next run finishes.
 */
public record Updater(Home home, Backend backend, Progress progress) {

    private static final Duration WAIT_TO_WRITE = Duration.ofMinutes(1);

    /** Long enough for a rebuild of the largest home. */
    private static final Duration WAIT_TO_SHOW_A_MARK = Duration.ofHours(1);

    /** Work on the corpus, done under the writer's lock. */
    public interface Delivery {
        void deliver(Intake intake) throws IOException;
    }

    /** Brings the index up to date with the corpus, its marks and its vocabulary. Waits for no other writer. */
    public void update() throws IOException {
        try (WriterLock unused = WriterLock.acquire(home)) {
            follow(inspectedUnits(), false);
        }
    }

    /** Makes a new index from the corpus. The old one answers until then. */
    public void rebuild() throws IOException {
        try (WriterLock unused = turn(WAIT_TO_WRITE)) {
            follow(inspectedUnits(), true);
            new Inventory(home.corpus()).acceptDeletions();
        }
    }

    /** How many real mails the home has. See {@link Intake#countFrom}. */
    public long mails() throws IOException {
        try (WriterLock unused = turn(WAIT_TO_WRITE)) {
            return realMails();
        }
    }

    public Receipt take(Delivery delivery) throws IOException {
        try (WriterLock unused = turn(WAIT_TO_WRITE);
                WriterLock unusedToo = WriterLock.forArchives(home)) {
            long before = realMails();
            Intake intake = new Intake(home, progress);
            delivery.deliver(intake);
            List<Unit> units = inspectedUnits();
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
        if (!mark(mark, WAIT_TO_SHOW_A_MARK)) {
            throw new HomeException("Another fabriclore is still writing." + saved("mark"));
        }
    }

    /**
     * Puts the mark on disk at once, and waits this long for its turn to index it.
     *
     * @return false where searches do not show it yet; a running server or the next command sees to that
     */
    public boolean mark(Mark mark, Duration patience) throws IOException {
        requireUsable();
        home.corpus().marks().append(mark);
        try {
            followMarks(patience);
            return true;
        } catch (WriterLock.Busy e) {
            return false;
        } catch (Unavailable e) {
            throw postponed(e, "mark");
        }
    }

    /** Leaves new archive files unread where it can, so that a mark does not pay for a download that is under way. */
    void followMarks(Duration patience) throws IOException {
        try (WriterLock unused = turn(patience)) {
            if (!followedInPlace()) {
                follow(Unit.group(home.corpus().files()), false);
            }
            new VectorStage(home, progress).prune();
        }
    }

    private boolean followedInPlace() throws IOException {
        Vocabulary vocabulary = Vocabulary.load(home.corpus().vocabulary());
        Recipe recipe = Recipe.today(vocabulary, backend, false);
        Optional<Generation> fitting = new Generations(home)
                .current()
                .filter(current -> current.recipe().equals(recipe));
        if (fitting.isEmpty()) {
            return false;
        }
        try (Catalog catalog = Catalog.forWriting(fitting.get().folder())) {
            if (catalog.placements().unplaced() > 0) {
                return false;
            }
            new ThreadingStage(home.corpus(), catalog).runInPlace();
            index(catalog, fitting.get(), vocabulary, false);
            return true;
        } catch (Backend.Lost e) {
            return false;
        }
    }

    private WriterLock turn(Duration patience) throws IOException {
        return WriterLock.await(
                home, patience, () -> progress.explain("Waiting for another fabriclore that is writing to the index."));
    }

    /** All archive files, after telling what the corpus has lost. */
    private List<Unit> inspectedUnits() throws IOException {
        requireUsable();
        Inventory inventory = new Inventory(home.corpus());
        inventory.damage().forEach(progress::explain);
        inventory.noteNewFiles();
        return Unit.group(home.corpus().files());
    }

    /** A home that a newer version has written, or whose marks are damaged, is refused untouched. */
    void requireUsable() throws IOException {
        var unused = new Generations(home).current();
        var unusedToo = home.corpus().marks().read();
    }

    private static String saved(String what) {
        return " The " + what + " is saved in the corpus, and the next run indexes it.";
    }

    private static Unavailable postponed(Unavailable cause, String what) {
        return new Unavailable(cause.getMessage() + saved(what), cause);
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
            ThreadingStage threading = new ThreadingStage(home.corpus(), catalog);
            if (fitting.isPresent()) {
                threading.runInPlace();
            } else {
                threading.runBeside(generations.current());
            }
            index(catalog, generation, vocabulary, fitting.isEmpty());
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

    private void index(Catalog catalog, Generation generation, Vocabulary vocabulary, boolean isNew)
            throws IOException {
        List<Mark> marks = home.corpus().marks().read();
        catalog.pending().follow(marks);
        catalog.commit();
        if (isNew || catalog.pending().count() > 0) {
            try (Indexer indexer = backend.indexer(generation.folder())) {
                new IndexingStage(catalog, new Extractor(vocabulary, MarkState.of(marks)), progress).run(indexer);
            }
        }
    }
}
