package org.fabriclore.text.embedding;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * ONNX Runtime, kept whole until the calls into it have returned. It frees itself as soon as the process begins to end,
 * and a thread that is still inside then crashes Java. But it counts its users, so this class stays one of them until no
 * call is under way. The library has no public method for that.
 */
final class ModelRuntime {

    interface Call<T> {
        T on(OrtEnvironment environment) throws IOException, OrtException;
    }

    private final ReadWriteLock inUse = new ReentrantReadWriteLock();

    ModelRuntime() throws ReflectiveOperationException {
        // This loads the native library.
        MethodHandles.lookup().ensureInitialized(OrtEnvironment.class);
        Field apiHandle = Class.forName("ai.onnxruntime.OnnxRuntime").getDeclaredField("ortApiHandle");
        apiHandle.setAccessible(true);
        long api = apiHandle.getLong(null);
        Method release = hidden("close", long.class, long.class);
        Object share = hidden("createHandle", long.class, int.class, String.class)
                .invoke(null, api, OrtLoggingLevel.ORT_LOGGING_LEVEL_WARNING.getValue(), OrtEnvironment.DEFAULT_NAME);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            // It is never unlocked, so that later calls wait for the end of the process.
            inUse.writeLock().lock();
            try {
                release.invoke(null, api, share);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("ONNX Runtime could not be released", e);
            }
        }));
    }

    private static Method hidden(String name, Class<?>... parameters) throws NoSuchMethodException {
        Method method = OrtEnvironment.class.getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        return method;
    }

    <T> T run(Call<T> call) throws IOException, OrtException {
        inUse.readLock().lock();
        try {
            return call.on(OrtEnvironment.getEnvironment());
        } finally {
            inUse.readLock().unlock();
        }
    }
}
