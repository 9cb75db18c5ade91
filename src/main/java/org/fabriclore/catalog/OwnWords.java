package org.fabriclore.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.fabriclore.extract.MailStudy;
import org.fabriclore.extract.ThreadStudy;

/** What one mail itself says, without quotes and patches. Stored by thread, so that a snippet costs one read. */
public record OwnWords(String mailKey, String subject, String text) {

    static byte[] bytesOf(ThreadStudy study) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        for (MailStudy mail : study.mails()) {
            for (String part : List.of(
                    mail.key(), mail.threaded().mail().subject(), mail.passage().withoutSubject())) {
                byte[] utf8 = part.getBytes(UTF_8);
                out.writeInt(utf8.length);
                out.write(utf8);
            }
        }
        return bytes.toByteArray();
    }

    static List<OwnWords> from(byte[] bytes) {
        List<OwnWords> mails = new ArrayList<>();
        for (ByteBuffer in = ByteBuffer.wrap(bytes); in.hasRemaining(); ) {
            mails.add(new OwnWords(next(bytes, in), next(bytes, in), next(bytes, in)));
        }
        return mails;
    }

    private static String next(byte[] bytes, ByteBuffer in) {
        int length = in.getInt();
        int start = in.position();
        in.position(start + length);
        return new String(bytes, start, length, UTF_8);
    }
}
