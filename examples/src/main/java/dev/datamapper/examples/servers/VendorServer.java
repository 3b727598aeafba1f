package dev.datamapper.examples.servers;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Answers {@code Get_Workers} requests in pages. On each day, 230 invented workers change. */
public final class VendorServer implements AutoCloseable {
    private static final int CHANGES_PER_DAY = 230;
    private static final LocalDate FIRST_DAY = LocalDate.of(2024, 3, 1);
    private static final List<String> FIRST_NAMES = List.of("Ada", "Bruno", "Elif", "Inés", "Kofi", "Priya", "Søren");
    private static final List<String> LAST_NAMES = List.of("Abara", "Haddad", "Müller", "O'Brien", "Tanaka");

    private static final String RESPONSE = """
            <env:Envelope xmlns:env="http://schemas.xmlsoap.org/soap/envelope/" xmlns:wd="urn:com.workday/bsvc">
            <env:Body><wd:Get_Workers_Response>
            <wd:Response_Results><wd:Total_Pages>%s</wd:Total_Pages><wd:Page>%s</wd:Page></wd:Response_Results>
            <wd:Response_Data>%s</wd:Response_Data>
            </wd:Get_Workers_Response></env:Body>
            </env:Envelope>
            """;

    private static final String WORKER = """
            <wd:Worker>
              <wd:Worker_Reference>
                <wd:ID wd:type="WID">%032x</wd:ID>
                <wd:ID wd:type="Employee_ID">%s</wd:ID>
              </wd:Worker_Reference>
              <wd:Worker_Data>
                <wd:Name_Data><wd:First_Name>%s</wd:First_Name><wd:Last_Name>%s</wd:Last_Name></wd:Name_Data>
                <wd:Employment_Data><wd:Hire_Date>%s-08:00</wd:Hire_Date><wd:Active>%s</wd:Active></wd:Employment_Data>
              </wd:Worker_Data>
            </wd:Worker>
            """;

    private final HttpServer server;

    public VendorServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/Human_Resources", VendorServer::answer);
        server.start();
    }

    public String uri() {
        return "http://localhost:" + server.getAddress().getPort() + "/Human_Resources";
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private static void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            byte[] body = page(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8))
                    .getBytes(StandardCharsets.UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/xml; charset=UTF-8");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private static String page(String request) {
        int first = changesBefore(field(request, "Updated_From"));
        int end = changesBefore(field(request, "Updated_Through"));
        int page = Integer.parseInt(field(request, "Page"));
        int size = Integer.parseInt(field(request, "Count"));
        String workers = IntStream.range(first + (page - 1) * size, Math.min(first + page * size, end))
                .mapToObj(VendorServer::worker)
                .collect(Collectors.joining());
        return RESPONSE.formatted((end - first + size - 1) / size, page, workers);
    }

    private static int changesBefore(String day) {
        return CHANGES_PER_DAY * Math.toIntExact(LocalDate.parse(day).toEpochDay() - FIRST_DAY.toEpochDay());
    }

    private static String worker(int number) {
        return WORKER.formatted(
                number,
                21001 + number,
                FIRST_NAMES.get(number % FIRST_NAMES.size()),
                LAST_NAMES.get(number % LAST_NAMES.size()),
                FIRST_DAY.minusDays(1 + number * 37L % 4000),
                number % 12 == 5 ? 0 : 1);
    }

    private static String field(String request, String name) {
        Matcher element = Pattern.compile("<wd:" + name + ">([^<]*)<").matcher(request);
        if (!element.find()) {
            throw new IllegalArgumentException("the request has no " + name);
        }
        return element.group(1);
    }
}
