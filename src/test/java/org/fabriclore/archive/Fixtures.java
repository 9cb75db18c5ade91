package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** Invented mail number {@code n}, as each archiver writes it. Its id is {@code n@example.org}. */
public final class Fixtures {

    private static final DateTimeFormatter CTIME = DateTimeFormatter.ofPattern("EEE MMM ppd HH:mm:ss yyyy", Locale.US);

    private Fixtures() {}

    public static Instant time(int n) {
        return Instant.parse("2009-03-02T09:15:00Z").plusSeconds(n * 61L);
    }

    private static String date(int n) {
        return DateTimeFormatter.RFC_1123_DATE_TIME.format(time(n).atOffset(ZoneOffset.ofHours(-5)));
    }

    private static String ctime(int n) {
        return CTIME.format(time(n).atOffset(ZoneOffset.UTC));
    }

    public static String volume(int... numbers) {
        return Arrays.stream(numbers)
                .mapToObj(n -> """
                From ann at example.org  %s
                From: ann at example.org (Ann Lee)
                Date: %s
                Subject: [ib] port %d is down
                Message-ID: <%3$d@example.org>

                Port %3$d stays in INIT.

                """.formatted(ctime(n), date(n), n))
                .collect(Collectors.joining());
    }

    /** Each mail starts a thread. */
    public static String threadIndex(int... numbers) {
        return indexOf(Arrays.stream(numbers).mapToObj(n -> indexLine(n)).collect(Collectors.joining()));
    }

    static String indexOf(String lines) {
        return "<HTML><BODY><a name=\"start\"></A><ul><li><a href=\"date.html#start\">[ date ]</a></ul><ul>\n" + lines
                + "</ul></BODY></HTML>\n";
    }

    /** The last of the chain is the mail, and the others are its ancestors. */
    static String indexLine(int... chain) {
        String links = Arrays.stream(chain)
                .mapToObj(n -> "%011d.%d-".formatted(time(n).getEpochSecond(), n))
                .collect(Collectors.joining());
        return """
                <!--%d %s -->
                <LI><A HREF="%06d.html">[ib] port %3$d is down
                </A><A NAME="%3$d">&nbsp;</A>
                <I>Ann Lee
                </I>
                """.formatted(chain.length - 1, links, chain[chain.length - 1]);
    }

    public static String pipermailPage(int n) {
        return """
                <!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 3.2//EN">
                <HTML><HEAD><TITLE> [ib] port %1$d is down</TITLE>
                <LINK REL="made" HREF="mailto:ib%%40example.org?Subject=Re%%3A%%20port&In-Reply-To=%%3C%1$d%%40example.org%%3E">
                </HEAD><BODY><H1>[ib] port %1$d is down</H1>
                <B>Ann Lee</B> <A HREF="mailto:ib%%40example.org" TITLE="port">ann at example.org
                </A><BR><I>%2$s</I><HR>
                <!--beginarticle-->
                <PRE>Port %1$d stays in INIT.
                </PRE>
                <!--endarticle-->
                </BODY></HTML>
                """.formatted(n, ctime(n));
    }

    public static String hypermailPage(int n, String... links) {
        return """
                <? include("../../include/msg-header.inc"); ?>
                <!-- received="%2$s" -->
                <!-- sent="%3$s" -->
                <!-- name="Ann Lee" -->
                <!-- email="ann_at_[hidden]" -->
                <!-- subject="[ib] port %1$d is down" -->
                <!-- id="%1$d_at_example.org" -->
                %4$s
                <!-- body="start" -->
                <p>
                Port %1$d stays in INIT.
                <br>
                <!-- body="end" -->
                """.formatted(n, ctime(n), date(n), linksTo(links));
    }

    public static String mhonarcPage(int n, String... links) {
        return """
                <!-- MHonArc v2.6.19 -->
                <!--X-Subject: [ib] port %1$d is down -->
                <!--X-From-R13: Oaa Zrr <naaNrknzcyr.bet> -->
                <!--X-Date: %2$s -->
                <!--X-Message-Id: %1$d@example.org -->
                <!--X-Head-End-->
                <html><body>%3$s
                <!--X-Body-of-Message-->
                <pre>Port %1$d stays in INIT.
                </pre>
                <!--X-Body-of-Message-End-->
                </body></html>
                """.formatted(n, date(n).replace("-", "&#45;"), linksTo(links));
    }

    /** A page of mail-archive.com. The tree is what its list of nearby mails holds. */
    public static String mailArchivePage(int n, String subject, String body, String tree) {
        return """
                <html><body><div class="msgHead">
                <h1><span class="subject"><a><span itemprop="name">%s</span></a></span></h1>
                <span class="sender"><a><span itemprop="name">Ann Lee (alee) via ib</span></a></span>
                <span class="date"><a>%s</a></span></div>
                <div class="msgBody"><!--X-Body-of-Message-->%s</div>
                <div class="tSliceList"><ul>%s</ul></div>
                <form><input type="hidden" name="msgid" value="%d@example.org"></form></body></html>
                """.formatted(subject, date(n), body, tree, n);
    }

    /** A line as {@code export} writes it. */
    public static String exportLine(int n) {
        return """
                {"message_id":"%1$d@example.org","lists":["ib"],"subject":"port %1$d is down","author":"Lee, Ann (alee)",\
                "date":"2026-03-02T09:15:00Z","parent_id":"0@example.org","thread_id":"0123456789ab",\
                "body":"  state: INIT\\n<!--beginarticle--> 5 µs","attachments":[{"name":"dmesg","url":null,"text":"mlx5_0"}],\
                "source_url":"https://example.org/%1$d","thread_status":"open","answer":false}
                """.formatted(n);
    }

    /** An issue as {@code gh} writes it. The texts go in as they are. Bo and Ann comment in turn. */
    public static String issue(int n, String body, String... comments) {
        String url = "https://github.com/example/mpi/issues/" + n;
        String replies = IntStream.range(0, comments.length)
                .mapToObj(i -> """
                        {"id":"IC_%1$d","author":{"login":"%2$s"},"body":"%3$s","createdAt":"%4$s","url":"%5$s#issuecomment-%1$d"}\
                        """.formatted(
                                i + 1,
                                i % 2 == 0 ? "bo" : "ann",
                                comments[i],
                                Instant.parse("2026-03-02T09:00:01Z").plusSeconds(i),
                                url))
                .collect(Collectors.joining(","));
        return """
                {"author":{"id":"U_1","is_bot":false,"login":"ann","name":"Ann Lee"},"body":"%s","comments":[%s],\
                "createdAt":"2026-03-02T09:00:00Z","title":"Job hangs","url":"%s"}\
                """.formatted(body, replies, url);
    }

    public static String linksTo(String... targets) {
        return Arrays.stream(targets)
                .map(target -> "<a href=\"" + target + "\">link</a>")
                .collect(Collectors.joining("\n"));
    }

    public static byte[] gzip(String text) {
        return gzip(text.getBytes(UTF_8));
    }

    public static byte[] gzip(byte[] plain) {
        return pack(plain, GZIPOutputStream::new);
    }

    static byte[] tar(Map<String, ?> files) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(packed)) {
            for (Map.Entry<String, ?> file : new TreeMap<>(files).entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
                entry.setModTime(0);
                entry.setSize(Found.bytes(file.getValue()).length);
                out.putArchiveEntry(entry);
                out.write(Found.bytes(file.getValue()));
                out.closeArchiveEntry();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    static byte[] zip(Map<String, ?> files) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(packed)) {
            for (Map.Entry<String, ?> file : new TreeMap<>(files).entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTime(time(0).toEpochMilli());
                out.putNextEntry(entry);
                out.write(Found.bytes(file.getValue()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    interface Packer {
        OutputStream around(OutputStream out) throws IOException;
    }

    static byte[] pack(byte[] plain, Packer packer) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = packer.around(packed)) {
            out.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }
}
