package org.fabriclore.sync;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import org.fabriclore.corpus.Corpus;
import org.fabriclore.corpus.Origin;
import org.fabriclore.corpus.Shelf;
import org.fabriclore.sync.InboxHistory.Bookmark;
import org.fabriclore.sync.InboxHistory.Change;
import org.fabriclore.sync.Inboxes.Damage;
import org.fabriclore.sync.Inboxes.Taken;

/**
 * Makes a shelf follow public-inbox repositories. Each step can be repeated, and the bookmark moves last, so a run that
 * is broken off resumes after its last bundle.
 */
final class InboxStore {

    /** As much as the readers take for one mail. */
    private static final int MAIL_BYTES = 50 << 20;

    private static final Pattern EPOCH_NUMBER = Pattern.compile("(?<!\\d)(\\d{1,4})(?:/?\\.git)?$");

    private final Corpus corpus;
    private final Origin origin;
    private final SyncListener listener;
    private final Shelf shelf;
    private final InboxNotes notes;
    private final List<String> damage = Collections.synchronizedList(new ArrayList<>());

    InboxStore(Corpus corpus, Origin origin, SyncListener listener) throws IOException {
        this.corpus = corpus;
        this.origin = origin;
        this.listener = listener;
        this.shelf = corpus.shelf(origin);
        this.notes = new InboxNotes(corpus, origin.list());
    }

    /** @param place the repository's path or address, by which it is known the next time */
    Taken take(Repository repository, String place) throws IOException {
        damage.clear();
        String folder = MailBundle.folderOf(place);
        String reading = place + " " + origin.named() + " " + origin.baseUrl();
        ObjectId tip = GitRepositories.tipOf(repository);
        Bookmark known = notes.bookmark(reading, mailsIn(bundlesOn(shelf)).size());
        if (tip == null || (known != null && known.tip().equals(tip))) {
            return new Taken(0, 0, List.of());
        }
        InboxHistory history = InboxHistory.read(repository, tip, known);
        damage.addAll(history.damage());
        Matcher number = EPOCH_NUMBER.matcher(place);
        int epoch = number.find() ? Integer.parseInt(number.group(1)) : 0;
        Set<ObjectId> offered = new LinkedHashSet<>();
        for (Change change : history.changes()) {
            notes.take(change, epoch);
            offered.add(change.mail());
        }
        int removed = remove(history.isWhole() ? editedAway(folder, offered) : Set.of());
        offered.removeIf(notes::isRemoved);
        int stored = add(offered, folder, repository, place);
        if (damage.isEmpty()) {
            notes.setBookmark(
                    reading,
                    new Bookmark(tip, history.length()),
                    mailsIn(bundlesOn(shelf)).size());
        }
        if (removed > 0) {
            listener.notice(place + ": mails that the inbox has removed left the corpus: " + removed + ".");
        }
        return new Taken(
                stored,
                removed,
                damage.stream().map(fault -> Damage.of(place, fault)).toList());
    }

    /** What a rewritten history has lost. One that shares no mail with the old is another repository at the same place. */
    private Set<ObjectId> editedAway(String folder, Set<ObjectId> offered) throws IOException {
        Set<ObjectId> held = mailsIn(bundlesOn(shelf).stream()
                .filter(bundle -> bundle.name().startsWith(folder))
                .toList());
        return held.removeAll(offered) ? held : Set.of();
    }

    /** From all shelves of the list, since the same inbox may have come once as a clone and once by its address. */
    private int remove(Set<ObjectId> editedAway) throws IOException {
        Predicate<ObjectId> gone = mail -> editedAway.contains(mail) || notes.isRemoved(mail);
        Set<ObjectId> removed = new HashSet<>();
        for (Shelf any : corpus.shelvesBeside(origin)) {
            for (MailBundle bundle : bundlesOn(any)) {
                List<ObjectId> leaving = bundle.mails().stream().filter(gone).toList();
                if (!leaving.isEmpty()) {
                    bundle.rewrite(gone.negate(), List.of(), mail -> Optional.empty(), corpus.scratch());
                    removed.addAll(leaving);
                }
            }
        }
        return removed.size();
    }

    /** Fills the repository's bundles that have room, and then new ones. Returns how many were written. */
    private int add(Set<ObjectId> offered, String folder, Repository repository, String place) throws IOException {
        List<MailBundle> bundles = bundlesOn(shelf);
        Set<ObjectId> held = mailsIn(bundles);
        List<ObjectId> lacking =
                offered.stream().filter(mail -> !held.contains(mail)).toList();
        Map<Integer, MailBundle> own = new HashMap<>();
        bundles.stream()
                .filter(bundle -> bundle.name().startsWith(folder))
                .forEach(bundle -> own.put(bundle.number(), bundle));
        List<Map.Entry<MailBundle, List<ObjectId>>> shares = new ArrayList<>();
        for (int from = 0, number = 0; from < lacking.size(); number++) {
            MailBundle bundle = own.getOrDefault(number, MailBundle.empty(shelf, folder, number));
            int to = Math.min(
                    lacking.size(), from + MailBundle.CAPACITY - bundle.mails().size());
            if (to > from) {
                shares.add(Map.entry(bundle, lacking.subList(from, to)));
                from = to;
            }
        }
        Path scratch = corpus.scratch();
        AtomicInteger done = new AtomicInteger();
        try {
            shares.parallelStream().forEach(share -> {
                // One reader for all: it caches the earlier mails that later ones are stored as changes to.
                try (ObjectReader objects = repository.newObjectReader()) {
                    share.getKey().rewrite(mail -> true, share.getValue(), mail -> read(objects, mail, place), scratch);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                synchronized (listener) {
                    listener.progress(
                            done.addAndGet(share.getValue().size()),
                            lacking.size(),
                            share.getKey().name());
                }
            });
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
        return shares.size();
    }

    private Optional<byte[]> read(ObjectReader objects, ObjectId mail, String place) {
        try {
            ObjectLoader blob = objects.open(mail, Constants.OBJ_BLOB);
            if (blob.getSize() <= MAIL_BYTES) {
                return Optional.of(blob.getCachedBytes(MAIL_BYTES));
            }
            synchronized (listener) {
                listener.notice("Skipped " + place + ", blob " + mail.name() + ": larger than the limit of "
                        + (MAIL_BYTES >> 20) + " MB for one mail");
            }
        } catch (IOException | RuntimeException e) {
            damage.add("cannot read the mail in blob " + mail.name());
        }
        return Optional.empty();
    }

    private static List<MailBundle> bundlesOn(Shelf shelf) throws IOException {
        return shelf.files().stream()
                .filter(file -> MailBundle.hasName(file.name()))
                .map(file -> MailBundle.of(shelf, file))
                .toList();
    }

    private static Set<ObjectId> mailsIn(List<MailBundle> bundles) {
        return bundles.stream()
                .flatMap(bundle -> bundle.mails().stream())
                .collect(Collectors.toCollection(HashSet::new));
    }
}
