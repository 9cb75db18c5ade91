package org.fabriclore.index.lucene;

import java.util.List;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.BytesRef;
import org.fabriclore.index.Query;

/** Translates the query tree. */
final class LuceneQueries {

    private LuceneQueries() {}

    static org.apache.lucene.search.Query of(Query query) {
        if (query instanceof Query.Term term) {
            return new TermQuery(new Term(term.field().key(), term.term()));
        } else if (query instanceof Query.Phrase phrase) {
            return new PhraseQuery(phrase.field().key(), phrase.terms().toArray(String[]::new));
        } else if (query instanceof Query.Prefix prefix) {
            return new PrefixQuery(new Term(prefix.field().key(), prefix.prefix()));
        } else if (query instanceof Query.Bool bool) {
            BooleanQuery.Builder clauses = new BooleanQuery.Builder()
                    .setMinimumNumberShouldMatch(bool.must().isEmpty() ? Math.max(1, bool.atLeast()) : bool.atLeast());
            bool.must().forEach(clause -> clauses.add(of(clause), Occur.MUST));
            bool.should().forEach(clause -> clauses.add(of(clause), Occur.SHOULD));
            bool.not().forEach(clause -> clauses.add(of(clause), Occur.MUST_NOT));
            return clauses.build();
        } else if (query instanceof Query.Best best) {
            return new DisjunctionMaxQuery(
                    best.clauses().stream().map(LuceneQueries::of).toList(), 0);
        } else if (query instanceof Query.Ids ids) {
            List<BytesRef> terms = ids.threadIds().stream().map(BytesRef::new).toList();
            return new BoostQuery(new TermInSetQuery(LuceneBackend.ID, terms), 0);
        } else if (query instanceof Query.Boost boost) {
            return new BoostQuery(of(boost.query()), boost.factor());
        } else if (query instanceof Query.Fixed fixed) {
            return new BoostQuery(new ConstantScoreQuery(of(fixed.query())), fixed.score());
        } else if (query instanceof Query.Started started) {
            long from = started.from() == null ? Long.MIN_VALUE : started.from().getEpochSecond();
            long last =
                    started.until() == null ? Long.MAX_VALUE : started.until().getEpochSecond() - 1;
            return new BoostQuery(NumericDocValuesField.newSlowRangeQuery(LuceneBackend.STARTED, from, last), 0);
        } else if (query instanceof Query.All) {
            return new BoostQuery(new MatchAllDocsQuery(), 0);
        }
        throw new IllegalArgumentException("Lucene has no translation for " + query);
    }
}
