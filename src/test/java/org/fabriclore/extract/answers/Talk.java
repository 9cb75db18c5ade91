package org.fabriclore.extract.answers;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.fabriclore.mail.Author;
import org.fabriclore.text.Body;
import org.jspecify.annotations.Nullable;

/** Builds a thread in which each mail replies to the one before it. */
final class Talk {

    static final Author ASKER = new Author("Bo Lind", "bo@example.org");
    static final Author HELPER = new Author("Ada Verne", "ada@example.org");
    static final Author OTHER = new Author("Cy Marsh", "cy@example.org");

    private final List<Post> posts = new ArrayList<>();

    Talk(String subject, String question) {
        add(ASKER, subject, question);
    }

    static Talk asked() {
        return new Talk("Jobs fail at start", "Every job fails when it opens the device. What can I do?");
    }

    static Talk advised() {
        return asked().then(HELPER, "You need to raise the limit on locked memory.");
    }

    Talk then(Author author, String text) {
        return add(author, "Re: " + posts.get(0).subject(), text);
    }

    Talk add(Author author, String subject, String text) {
        posts.add(new Post(author, subject, posts.size() - 1, Body.of(text + "\n")));
        return this;
    }

    Verdict verdict() {
        return Answers.judge(posts);
    }

    int answerPost() {
        return Objects.requireNonNull(verdict().answer()).post();
    }

    String answer() {
        return text(verdict().answer());
    }

    String evidence() {
        return text(verdict().evidence());
    }

    private String text(@Nullable Excerpt excerpt) {
        return excerpt == null ? "" : posts.get(excerpt.post()).body().text().substring(excerpt.start(), excerpt.end());
    }
}
