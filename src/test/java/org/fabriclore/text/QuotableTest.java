package org.fabriclore.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class QuotableTest {
    private static final Quotable SOURCE = new Quotable(Body.of("""
            > Which host is it?

            You can log in to the head node as admin, and the password for that account is
            hunter2

            Please keep it to yourself.
            """));

    @Test
    void blanksQuotesThatWereWrappedClippedOrQuotedAgain() {
        assertThat(SOURCE.blankedIn("""
                >> You can log in to the head node as admin, and
                >> the password for that account is hunter2
                > [...] keep it to yourself. [snip]
                > hunter2

                Thanks.""")).isEqualTo("""
                >> [hidden]
                >> [hidden]
                > [hidden]
                > [hidden]

                Thanks.""");
    }

    @Test
    void blanksAQuoteWithoutMarks() {
        assertThat(SOURCE.blankedIn("""
                Thanks.

                -----Original Message-----
                From: Ada Asker
                Sent: Monday, March 02, 2009 9:00 AM
                Subject: Access

                You can log in to the head node as admin, and the password for that account is
                hunter2
                """))
                .startsWith("Thanks.")
                .endsWith("\n[hidden]\n[hidden]\n")
                .doesNotContain("hunter2");
    }

    @Test
    void leavesOwnWordsAndQuotesOfOthers() {
        String reply =
                ">> Which host is it?\n>\n> Is the switch managed at all?\n\nI cannot log in to the head node.\n";
        assertThat(SOURCE.blankedIn(reply)).isEqualTo(reply);
    }
}
