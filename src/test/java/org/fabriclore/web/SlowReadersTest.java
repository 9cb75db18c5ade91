package org.fabriclore.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class SlowReadersTest {
    /** More than a connection buffers. */
    private static final byte[] ANSWER = new byte[24 << 20];

    @Test
    void theClientThatWasWaitedForLongestIsCutOff() throws Exception {
        BlockingQueue<String> begun = new LinkedBlockingQueue<>();
        SlowReaders guard = new SlowReaders(1);
        guard.setHandler(new Handler.Abstract() {
            @Override
            public boolean handle(Request request, Response response, Callback callback) {
                response.write(true, ByteBuffer.wrap(ANSWER), callback);
                return begun.add(request.getMethod());
            }
        });
        var jetty = new org.eclipse.jetty.server.Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        jetty.setHandler(guard);
        jetty.start();
        try (Socket first = new Socket(
                        InetAddress.getLoopbackAddress(), jetty.getURI().getPort());
                Socket second = new Socket(
                        InetAddress.getLoopbackAddress(), jetty.getURI().getPort())) {
            for (Socket client : List.of(first, second)) {
                client.getOutputStream().write("GET / HTTP/1.0\r\n\r\n".getBytes(UTF_8));
                begun.take();
            }
            assertThat(second.getInputStream().transferTo(OutputStream.nullOutputStream()))
                    .isGreaterThan(ANSWER.length);
            assertThat(first.getInputStream().transferTo(OutputStream.nullOutputStream()))
                    .isLessThan(ANSWER.length);
        } finally {
            jetty.stop();
        }
    }
}
