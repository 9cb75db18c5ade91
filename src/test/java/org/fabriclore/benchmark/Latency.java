package org.fabriclore.benchmark;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Milliseconds for requests that are made once each, one after the other. */
record Latency(double median, double p95) {
    interface Call {
        Object with(String input) throws Exception;
    }

    static Latency of(List<String> inputs, Call call) throws Exception {
        double[] millis = new double[inputs.size()];
        for (int i = 0; i < millis.length; i++) {
            long start = System.nanoTime();
            call.with(inputs.get(i));
            millis[i] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        return new Latency(millis[millis.length / 2], millis[millis.length * 95 / 100]);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "median %.1f ms, p95 %.1f ms", median, p95);
    }
}
