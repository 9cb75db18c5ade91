package org.fabriclore.text;

import static org.fabriclore.text.Labelled.check;

import org.junit.jupiter.api.Test;

/** Signatures, legal notices and what list software adds. */
class SignaturesTest {

    @Test
    void aSignatureNeedsNoDashes() {
        check("""
                T|We see it on every node.
                T|
                S|Bo Lind
                S|Phone: +1 555 0100 200
                S|
                S|http://example.org/bo
                """);
    }

    @Test
    void aLegalNoticeIsASignature() {
        check("""
                T|We see it on every node.
                T|
                S|If you are not the intended recipient, please delete this mail.
                """);
    }

    @Test
    void dashesAboveALogStartNoSignature() {
        check("""
                T|We see it on every node.
                T|--
                L|[n12:04711] ibv_create_qp failed
                """);
    }

    @Test
    void textAfterAScrubbedAttachmentIsOwnText() {
        check("""
                T|The log is attached.
                F|-------------- next part --------------
                F|A non-text attachment was scrubbed...
                F|Name: job.log
                F|URL: <http://example.org/attachment.bin>
                F|
                T|I forgot to say that we run two rails.
                """);
    }
}
