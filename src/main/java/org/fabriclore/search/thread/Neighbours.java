package org.fabriclore.search.thread;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.fabriclore.catalog.Findings;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.catalog.Threads;
import org.fabriclore.extract.MailStudy;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.patches.Connections;
import org.fabriclore.index.Field;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Query;
import org.fabriclore.index.Search;
import org.fabriclore.mail.MailLink;
import org.fabriclore.mail.Subject;
import org.fabriclore.search.query.Ranking;
import org.fabriclore.search.query.Sought;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.results.Reposts;
import org.fabriclore.search.results.Result;
import org.fabriclore.search.snapshot.Meanings;
import org.fabriclore.search.snapshot.Snapshot;
import org.fabriclore.text.embedding.Embedder;

/** The threads that one thread links, is linked from, or resembles. */
record Neighbours(Snapshot snapshot, Permalinks links, ThreadStudy study) {
    private static final int MOST_LINKS = 50;
    private static final int RELATED = 5;
    private static final int MOST_ERRORS = 5;

    List<ThreadView.Link> linksTo() throws IOException {
        Set<String> hidden = snapshot.markState().hidden();
        Map<String, ThreadView.Link> found = new LinkedHashMap<>();
        for (MailStudy mail : study.mails()) {
            for (MailLink link : mail.links()) {
                Optional<Threads.Location> target = snapshot.catalog().threads().byLink(link);
                if (target.isPresent() && !hidden.contains(target.get().mailKey())) {
                    add(mail.key(), target.get(), found);
                }
            }
        }
        return List.copyOf(found.values());
    }

    List<ThreadView.Link> linkedFrom() throws IOException {
        Map<String, ThreadView.Link> found = new LinkedHashMap<>();
        for (MailStudy mail : study.mails()) {
            for (MailLink name : MailLink.namesOf(mail.key(), mail.threaded().urls())) {
                for (Threads.Location source : snapshot.catalog().findings().linksTo(name)) {
                    add(mail.key(), source, found);
                }
            }
        }
        return List.copyOf(found.values());
    }

    List<ThreadView.Link> fixedReports() throws IOException {
        Map<String, ThreadView.Link> found = new LinkedHashMap<>();
        for (Connections.FixedReport report : study.connections().reports()) {
            add(report.patchKey(), new Threads.Location(report.threadId(), report.mailKey()), found);
        }
        return List.copyOf(found.values());
    }

    private void add(String here, Threads.Location there, Map<String, ThreadView.Link> byThread) throws IOException {
        if (!there.threadId().equals(study.id())
                && !byThread.containsKey(there.threadId())
                && byThread.size() < MOST_LINKS) {
            snapshot.catalog()
                    .findings()
                    .card(there.threadId())
                    .ifPresent(card -> byThread.put(
                            card.id(), new ThreadView.Link(here, Result.of(card, there.mailKey(), links))));
        }
    }

    /** Threads with the same error, much the same subject or a like meaning, solved ones and those on like systems first. */
    List<Result> related(ThreadCard own) throws IOException {
        List<Query> words = Sought.wordsOf(Subject.parse(own.subject()).topic()).ideas().stream()
                .flatMap(Set::stream)
                .map(term -> Query.anyOf(List.of(
                        new Query.Term(Field.SUBJECT, term),
                        new Query.Term(Field.QUESTION, term).boost(Ranking.RELATED_QUESTION))))
                .toList();
        List<Query> ways = new ArrayList<>(List.of(
                new Query.Bool(List.of(), words, Math.max(2, (words.size() + 1) / 2), List.of())));
        study.mails().stream()
                .flatMap(mail -> mail.failures().stream())
                .filter(error -> !error.fallout() && !error.vague())
                .map(Failure::id)
                .distinct()
                .limit(MOST_ERRORS)
                .forEach(id -> ways.add(new Query.Term(Field.ERROR, id).fixed(Ranking.RELATED_ERROR)));
        ways.addAll(nearInMeaning(own));
        List<Query> bonuses =
                new ArrayList<>(List.of(new Query.Term(Field.STATUS, Status.SOLVED.key()).fixed(Ranking.SOLVED)));
        own.system()
                .forEach(tag -> bonuses.add(new Query.Term(Field.MENTIONS, tag.value()).fixed(Ranking.RELATED_SYSTEM)));
        List<Result> related = new ArrayList<>();
        for (Hits.Hit hit : Reposts.demote(snapshot.searcher()
                .search(Search.top(Query.anyOf(ways).lifted(bonuses), 6 * RELATED))
                .hits())) {
            if (!hit.threadId().equals(own.id()) && related.size() < RELATED) {
                snapshot.catalog()
                        .findings()
                        .card(hit.threadId())
                        .ifPresent(card -> related.add(Result.of(card, card.firstKey(), links)));
            }
        }
        return related;
    }

    /** Compares stored vectors, and so needs no model. */
    private List<Query> nearInMeaning(ThreadCard own) throws IOException {
        Meanings meanings = snapshot.meanings();
        Findings findings = snapshot.catalog().findings();
        byte[] vector = meanings.ofThreads(List.of(own.id()), findings).get(own.id());
        List<Query> near = new ArrayList<>();
        if (vector != null) {
            meanings.ofThreads(meanings.nearest(vector, Ranking.RELATED_NEAR, 6 * RELATED), findings)
                    .forEach((id, other) -> near.add(new Query.Ids(List.of(id))
                            .fixed(Ranking.RELATED_MEANING
                                    * (Embedder.similarity(vector, other) - Ranking.RELATED_NEAR))));
        }
        return near;
    }
}
