package org.fabriclore.search.thread;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.extract.MailStudy;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.extract.TriedSetup;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.patches.MailExcerpt;
import org.fabriclore.extract.setups.Setup;
import org.fabriclore.search.results.Addresses;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.snapshot.Snapshot;
import org.jspecify.annotations.Nullable;

/** Lays a studied thread out for showing. */
public record ThreadViews(Snapshot snapshot, Permalinks links) {

    public ThreadView of(ThreadStudy study) throws IOException {
        ThreadCard card = ThreadCard.of(study);
        Neighbours neighbours = new Neighbours(snapshot, links, study);
        return new ThreadView(
                study.id(),
                Addresses.obscure(card.subject()),
                Addresses.obscure(card.title()),
                links.mail(card.firstKey()),
                card.status(),
                card.kind(),
                study.accepted(),
                card.date(),
                card.lists(),
                quote(study.answer()),
                quote(study.confirmation()),
                mails(study),
                facts(study),
                TriedSetup.in(study).stream().map(this::place).toList(),
                study.mails().stream()
                        .flatMap(mail -> mail.failures().stream().map(error -> place(error, mail)))
                        .toList(),
                neighbours.linksTo(),
                neighbours.linkedFrom(),
                neighbours.related(card),
                card.basis(),
                study.connections().fixes().stream()
                        .map(fix -> FixView.of(fix, links))
                        .toList(),
                neighbours.fixedReports(),
                card.notes());
    }

    private List<MailView> mails(ThreadStudy study) {
        Map<String, String> parents = new HashMap<>();
        study.mails()
                .forEach(mail -> Optional.ofNullable(mail.threaded().parentKey())
                        .ifPresent(parent -> parents.put(mail.key(), parent)));
        Map<String, Integer> depths = new HashMap<>();
        MailExcerpt answer = study.answer();
        List<MailView> views = new ArrayList<>();
        for (MailStudy mail : study.mails()) {
            // A wrong clock can put a reply before its parent, whose depth is then not known yet.
            Deque<String> unknown = new ArrayDeque<>();
            String known = mail.key();
            for (; known != null && !depths.containsKey(known); known = parents.get(known)) {
                unknown.push(known);
            }
            int depth = depths.getOrDefault(known, -1);
            for (String key : unknown) {
                depths.put(key, ++depth);
            }
            views.add(
                    MailView.of(mail, depth, answer != null && answer.mailKey().equals(mail.key()), links));
        }
        return views;
    }

    private List<ThreadView.PlacedFact> facts(ThreadStudy study) {
        Set<String> seen = new HashSet<>();
        return study.mails().stream()
                .flatMap(mail -> mail.ownFacts().stream()
                        .filter(fact -> seen.add(fact.kind() + fact.value()))
                        .map(fact -> place(fact, mail)))
                .sorted(Comparator.comparing(ThreadView.PlacedFact::kind))
                .toList();
    }

    private ThreadView.PlacedFact place(Fact fact, MailStudy mail) {
        int line = mail.passage().lineOf(fact.start());
        return new ThreadView.PlacedFact(
                fact.kind(),
                Addresses.obscure(fact.value()),
                fact.details(),
                mail.key(),
                line,
                links.lines(mail.key(), line, line));
    }

    private ThreadView.PlacedSetup place(TriedSetup tried) {
        Setup setup = tried.setup();
        MailStudy mail = tried.mail();
        int line = mail.passage().lineOf(setup.start());
        return new ThreadView.PlacedSetup(
                tried.facts().stream()
                        .map(stated -> place(stated.fact(), stated.mail()))
                        .toList(),
                setup.outcome(),
                mail.key(),
                line,
                links.lines(mail.key(), line, line));
    }

    private ThreadView.PlacedError place(Failure error, MailStudy mail) {
        int first = mail.passage().lineOf(error.start());
        int last = Math.max(first, mail.passage().lineOf(Math.max(error.start(), error.end() - 1)));
        return new ThreadView.PlacedError(
                error.id(),
                Addresses.obscure(error.title()),
                Addresses.obscure(error.line()),
                error.fallout(),
                mail.key(),
                first,
                last,
                links.lines(mail.key(), first, last));
    }

    private ThreadView.@Nullable Quote quote(@Nullable MailExcerpt excerpt) {
        return excerpt == null
                ? null
                : new ThreadView.Quote(
                        excerpt.mailKey(),
                        Addresses.obscure(excerpt.author()),
                        Addresses.obscure(excerpt.text()),
                        excerpt.firstLine(),
                        excerpt.lastLine(),
                        links.lines(excerpt.mailKey(), excerpt.firstLine(), excerpt.lastLine()));
    }
}
