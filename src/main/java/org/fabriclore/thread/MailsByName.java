package org.fabriclore.thread;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the mail that a reply names: by Message-ID, by an id that Gmane rewrote, or by its archive's name for it. */
final class MailsByName {

    private final List<Identity> mails;
    private final Map<String, Bearers> byName = new HashMap<>();
    private final Map<String, Bearers> byStem = new HashMap<>();

    /** The mails, by date. Each is known by its place in this list. */
    MailsByName(List<Identity> mails) {
        this.mails = mails;
        for (int mail = 0; mail < mails.size(); mail++) {
            add(byName, mails.get(mail).best().messageId(), mail);
            for (Envelope copy : mails.get(mail).copies()) {
                if (copy.position() != null) {
                    add(byName, copy.ownPosition().orElseThrow(), mail);
                }
            }
        }
    }

    /** Null where the archive has no mail of that name. */
    @Nullable
    Integer meantBy(int reply, String name) {
        Bearers named = byName.get(name);
        if (named == null && GmaneIds.isRewritten(name)) {
            named = stems().get(GmaneIds.stem(name));
        }
        return named == null ? null : named.meantBy(reply);
    }

    /** Filled at first use, as most archives never need it. */
    private Map<String, Bearers> stems() {
        if (byStem.isEmpty()) {
            for (int mail = 0; mail < mails.size(); mail++) {
                add(byStem, GmaneIds.stem(mails.get(mail).best().messageId()), mail);
            }
        }
        return byStem;
    }

    private void add(Map<String, Bearers> index, String name, int mail) {
        Bearers known = index.putIfAbsent(name, new Bearers(mail));
        if (known != null) {
            known.add(mail);
        }
    }

    private String topicOf(int mail) {
        return mails.get(mail).best().topic();
    }

    /** The mails that share a name. A reply means the latest earlier one on its subject, else the first. */
    private final class Bearers {

        private final int first;
        private @Nullable Map<String, NavigableSet<Integer>> laterByTopic;

        Bearers(int first) {
            this.first = first;
        }

        void add(int mail) {
            if (laterByTopic == null) {
                laterByTopic = new HashMap<>();
            }
            laterByTopic.computeIfAbsent(topicOf(mail), any -> new TreeSet<>()).add(mail);
        }

        int meantBy(int reply) {
            NavigableSet<Integer> later = laterByTopic == null ? null : laterByTopic.get(topicOf(reply));
            Integer latest = later == null ? null : later.lower(reply);
            return latest == null ? first : latest;
        }
    }
}
