package org.fabriclore.text.embedding;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import opennlp.tools.tokenize.WordpieceTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * The model all-MiniLM-L6-v2, run on the calling thread. It reads the first hundred words or so of an English text, and
 * takes about a third of a millisecond for each. Loading it takes a second, so ask for it only when it is needed.
 * Thread-safe.
 */
public final class Embedder {
    public static final int DIMENSIONS = 384;

    private static final String MODEL = "/all-minilm-l6-v2-q";
    private static final int MOST_TOKENS = 128;
    /** A vector has this length, at which its parts fit a byte. */
    private static final float LENGTH = 400;

    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
    private static final Pattern STANDS_ALONE = Pattern.compile("[\\p{Punct}\\p{P}\\p{IsHan}]");

    private static @Nullable Embedder loaded;
    private static @Nullable String failure;

    private final Map<String, Long> tokenIds = new HashMap<>();
    private final WordpieceTokenizer tokenizer;
    private final ModelRuntime runtime = new ModelRuntime();
    private final OrtSession session;

    private Embedder() throws IOException, OrtException, ReflectiveOperationException {
        session = runtime.run(Embedder::open);
        new ObjectMapper()
                .readTree(resource("-tokenizer.json"))
                .at("/model/vocab")
                .forEachEntry((token, id) -> tokenIds.put(token, id.asLong()));
        tokenizer = new WordpieceTokenizer(tokenIds.keySet());
    }

    static OrtSession open(OrtEnvironment environment) throws IOException, OrtException {
        environment.setTelemetry(false);
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            options.setIntraOpNumThreads(1);
            return environment.createSession(resource(".onnx"), options);
        }
    }

    /** Throws where the native library cannot be unpacked or does not fit this platform. That is tried only once. */
    public static synchronized Embedder shared() throws IOException {
        if (loaded == null && failure == null) {
            try {
                loaded = new Embedder();
            } catch (IOException | OrtException | ReflectiveOperationException | RuntimeException | LinkageError e) {
                Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
                failure = "The model's native library, which is unpacked into " + System.getProperty("java.io.tmpdir")
                        + ", did not load (" + cause.getMessage() + ").";
            }
        }
        if (loaded == null) {
            throw new IOException(failure);
        }
        return loaded;
    }

    /** The cosine of two vectors: about 0.1 for unrelated texts, and over 0.5 for texts on one matter. */
    public static float similarity(byte[] one, byte[] other) {
        int sum = 0;
        for (int i = 0; i < DIMENSIONS; i++) {
            sum += one[i] * other[i];
        }
        return sum / (LENGTH * LENGTH);
    }

    /** Texts go through the model one at a time, because in a batch they would change each other's rounding. */
    public byte[] embed(String text) throws IOException {
        long[] ids = tokensOf(text);
        try {
            return mean(runtime.run(environment -> byToken(ids, environment)));
        } catch (OrtException e) {
            throw new IOException("The model failed (" + e.getMessage() + ").", e);
        }
    }

    private float[][] byToken(long[] ids, OrtEnvironment environment) throws OrtException {
        long[] attended = new long[ids.length];
        Arrays.fill(attended, 1);
        try (OnnxTensor tokens = tensor(ids, environment);
                OnnxTensor mask = tensor(attended, environment);
                OnnxTensor types = tensor(new long[ids.length], environment);
                OrtSession.Result result =
                        session.run(Map.of("input_ids", tokens, "attention_mask", mask, "token_type_ids", types))) {
            return ((float[][][]) result.get(0).getValue())[0];
        }
    }

    /** The model was trained on lower case without accents, with each punctuation mark as a word. */
    private long[] tokensOf(String text) {
        String plain = ACCENTS.matcher(Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD))
                .replaceAll("");
        String[] tokens = tokenizer.tokenize(STANDS_ALONE.matcher(plain).replaceAll(" $0 "));
        String[] kept = Arrays.copyOf(tokens, Math.min(tokens.length, MOST_TOKENS));
        // The last token marks the end.
        kept[kept.length - 1] = tokens[tokens.length - 1];
        return Arrays.stream(kept).mapToLong(tokenIds::get).toArray();
    }

    private static OnnxTensor tensor(long[] row, OrtEnvironment environment) throws OrtException {
        return OnnxTensor.createTensor(environment, new long[][] {row});
    }

    private static byte[] mean(float[][] byToken) {
        float[] sum = new float[DIMENSIONS];
        for (float[] token : byToken) {
            for (int i = 0; i < DIMENSIONS; i++) {
                sum[i] += token[i];
            }
        }
        double squares = 0;
        for (float part : sum) {
            squares += part * part;
        }
        double scale = LENGTH / Math.sqrt(squares);
        byte[] vector = new byte[DIMENSIONS];
        for (int i = 0; i < DIMENSIONS; i++) {
            vector[i] = (byte) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, Math.round(sum[i] * scale)));
        }
        return vector;
    }

    private static byte[] resource(String ending) throws IOException {
        try (InputStream in = Objects.requireNonNull(Embedder.class.getResourceAsStream(MODEL + ending), ending)) {
            return in.readAllBytes();
        }
    }
}
