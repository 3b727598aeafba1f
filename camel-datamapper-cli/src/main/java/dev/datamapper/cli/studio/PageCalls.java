package dev.datamapper.cli.studio;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.datamapper.cli.studio.completion.Completions;
import dev.datamapper.cli.studio.files.MappingStore;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Limits;
import dev.datamapper.tooling.MessageText;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;

/** The calls of {@code api.js}: JSON or a sample in, JSON out, and a message as text when one fails. */
final class PageCalls {
    /** Room for the largest mapping, escaped. */
    private static final int MAX_REQUEST = 4 * Limits.DEFAULT.maxMappingSize();

    private final ObjectMapper json =
            new ObjectMapper().setVisibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE);
    private final Studio studio;

    private record Cursor(String text, int line, int column) {
        Completions completions() {
            return Completions.at(text, line, column);
        }
    }

    PageCalls(Studio studio) {
        this.studio = studio;
    }

    HttpReply call(String name, InputStream request) throws IOException {
        try {
            String[] words = name.split("/", -1);
            if (words[0].equals("sample") && words.length > 1) {
                return reply(
                        studio.replaceSample(decoded(words[1]), words.length > 2 ? decoded(words[2]) : null, request));
            }
            byte[] body = request.readNBytes(MAX_REQUEST + 1);
            if (body.length > MAX_REQUEST) {
                return HttpReply.text(413, MessageText.mappingTooLarge(Limits.DEFAULT));
            }
            Object result = switch (name) {
                case "start" -> studio.start();
                case "read" -> studio.file().read();
                case "changed" -> studio.filesChanged();
                case "save" -> studio.file().save(read(body, MappingStore.Stored.class));
                case "view" -> studio.view(read(body, Studio.ViewRequest.class));
                case "edit" -> studio.edit(read(body, Studio.EditRequest.class));
                case "complete" -> read(body, Cursor.class).completions();
                case "follow" -> studio.follow(read(body, Studio.JourneyRequest.class));
                case "check" -> studio.checkWhole(read(body, Studio.CheckRequest.class));
                case "case" -> studio.saveCase(read(body, Studio.CaseRequest.class));
                default -> null;
            };
            return result == null ? HttpReply.notFound() : reply(result);
        } catch (JsonProcessingException e) {
            return HttpReply.text(400, "The request is not understood: " + e.getOriginalMessage());
        } catch (DataMapperException e) {
            return HttpReply.text(e instanceof MappingStore.Conflict ? 409 : 422, e.getMessage());
        } catch (IOException e) {
            return HttpReply.text(422, "A file could not be read or written: " + e.getMessage());
        }
    }

    private HttpReply reply(Object result) throws JsonProcessingException {
        return new HttpReply(200, "application/json", json.writeValueAsBytes(result));
    }

    private static String decoded(String word) {
        return URLDecoder.decode(word, StandardCharsets.UTF_8);
    }

    private <T> T read(byte[] body, Class<T> type) throws IOException {
        T request = json.readValue(body, type);
        if (request == null) {
            throw new JsonParseException("it is null");
        }
        return request;
    }
}
