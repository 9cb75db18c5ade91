package org.fabriclore.web;

import org.eclipse.jetty.http.HttpURI;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Takes the site's path prefix off a request that has it. Some reverse proxies pass it on, and others strip it. */
final class PathPrefix extends Handler.Wrapper {

    private final String prefix;

    PathPrefix(String prefix) {
        this.prefix = prefix;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        HttpURI address = request.getHttpURI();
        String path = address.getPath();
        if (prefix.isEmpty() || !(path + "/").startsWith(prefix + "/")) {
            return super.handle(request, response, callback);
        }
        String rest = path.equals(prefix) ? "/" : path.substring(prefix.length());
        return super.handle(Request.serveAs(request, HttpURI.build(address).path(rest)), response, callback);
    }
}
