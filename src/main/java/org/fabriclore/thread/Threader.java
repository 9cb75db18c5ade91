package org.fabriclore.thread;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Builds threads. A thread is a connected set of Message-IDs, absent ones included. A reply with no references joins
 * the latest mail of its subject on its list, within a few weeks. Nothing here recurses.
 */
public final class Threader {

    private static final Duration SUBJECT_WINDOW = Duration.ofDays(28);
    private static final int NONE = -1;

    private final List<Identity> mails = new ArrayList<>();
    private final MailsByName names;
    private final Map<String, Integer> citerOfAbsent = new HashMap<>();
    private final DisjointSets threads;
    private final DisjointSets trees;
    private final int[] parents;

    private Threader(Collection<Envelope> copies, KeyGiver keys) {
        Map<String, List<Envelope>> sameId = new HashMap<>();
        copies.forEach(copy -> sameId.computeIfAbsent(copy.messageId(), id -> new ArrayList<>(1))
                .add(copy));
        sameId.values().forEach(group -> mails.addAll(keys.keyed(ReusedIds.sort(group))));
        mails.sort(Identity.BY_DATE);
        names = new MailsByName(mails);
        threads = new DisjointSets(mails.size());
        trees = new DisjointSets(mails.size());
        parents = new int[mails.size()];
        Arrays.fill(parents, NONE);
    }

    /** The threads of copies that are closed under {@link Affinity}. */
    public static List<Outline> thread(Collection<Envelope> copies) {
        return thread(copies, KeyGiver.fresh());
    }

    public static List<Outline> thread(Collection<Envelope> copies, KeyGiver keys) {
        Threader threader = new Threader(copies, keys);
        threader.followReferences();
        threader.followSubjects();
        return threader.outlines();
    }

    private void followReferences() {
        // Newest first, so that a loop of references is cut at its oldest mail.
        for (int mail = mails.size() - 1; mail >= 0; mail--) {
            follow(mail, mails.get(mail).references());
            // An archive's own threads can hold guesses, so the mail's word comes first.
            for (Envelope copy : mails.get(mail).copies()) {
                if (parents[mail] == NONE) {
                    follow(mail, copy.positionsAbove());
                }
            }
        }
    }

    private void follow(int mail, List<String> ancestors) {
        for (int i = ancestors.size() - 1; i >= 0; i--) {
            Integer named = names.meantBy(mail, ancestors.get(i));
            if (named != null) {
                attach(mail, named);
            } else {
                Integer sibling = citerOfAbsent.putIfAbsent(ancestors.get(i), mail);
                threads.join(mail, sibling == null ? mail : sibling);
            }
        }
    }

    private void followSubjects() {
        Map<String, Integer> latest = new HashMap<>();
        for (int mail = 0; mail < mails.size(); mail++) {
            Identity identity = mails.get(mail);
            for (Envelope copy : identity.copies()) {
                Integer earlier = latest.put(copy.listAndTopic(), mail);
                if (earlier != null && copy.orphan() && identity.references().isEmpty() && soonAfter(earlier, mail)) {
                    attach(mail, earlier);
                }
            }
        }
    }

    private boolean soonAfter(int earlier, int later) {
        Instant from = mails.get(earlier).date();
        Instant to = mails.get(later).date();
        return from != null && to != null && Duration.between(from, to).compareTo(SUBJECT_WINDOW) <= 0;
    }

    private void attach(int mail, int ancestor) {
        threads.join(mail, ancestor);
        if (parents[mail] == NONE && trees.join(mail, ancestor)) {
            parents[mail] = ancestor;
        }
    }

    private List<Outline> outlines() {
        Map<Integer, List<Outline.Member>> members = new LinkedHashMap<>();
        for (int mail = 0; mail < mails.size(); mail++) {
            String parent =
                    parents[mail] == NONE ? null : mails.get(parents[mail]).key();
            List<Outline.Member> thread = members.computeIfAbsent(threads.find(mail), leader -> new ArrayList<>());
            // A wrong clock can date a reply before its question.
            boolean starts =
                    parent == null && !thread.isEmpty() && thread.get(0).parentKey() != null;
            thread.add(starts ? 0 : thread.size(), new Outline.Member(mails.get(mail), parent));
        }
        return members.values().stream().map(List::copyOf).map(Outline::new).toList();
    }
}
