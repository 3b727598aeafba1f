package dev.datamapper.benchmark.feed;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;

/** The same enrolments as a table and as an X12 834. */
public record Members(int count) {
    private static final int SEGMENTS_OF_A_MEMBER = 6;

    public void writeCsv(OutputStream bytes) throws IOException {
        Writer out = writer(bytes);
        out.write("Id,Last,First,Street,Plan,Start\r\n");
        for (int i = 0; i < count; i++) {
            out.write(String.join(",", "E" + i, last(i), first(i), street(i), plan(i), start(i, "-")) + "\r\n");
        }
        out.flush();
    }

    public void write834(OutputStream bytes) throws IOException {
        Writer out = writer(bytes);
        out.write("ISA*00*          *00*          *ZZ*ACME           *ZZ*CARRIER        *260301*0830*^*00501*000000042"
                + "*0*P*:~GS*BE*ACME*CARRIER*20260301*0830*42*X*005010X220A1~ST*834*0001~BGN*00*B7~");
        for (int i = 0; i < count; i++) {
            out.write("INS*Y*18*021*28*A~REF*0F*E" + i + "~NM1*IL*1*" + last(i) + "*" + first(i) + "~N3*" + street(i)
                    + "~HD*021**" + plan(i) + "~DTP*348*D8*" + start(i, "") + "~");
        }
        out.write("SE*" + ((long) count * SEGMENTS_OF_A_MEMBER + 3) + "*0001~GE*1*42~IEA*1*000000042~");
        out.flush();
    }

    private static Writer writer(OutputStream bytes) {
        return new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8));
    }

    private static String last(int member) {
        return "QUILLFEATHER" + member % 9973;
    }

    private static String first(int member) {
        return "ADA" + member % 997;
    }

    private static String street(int member) {
        return member % 8999 + " NORTH MARKET STREET";
    }

    private static String plan(int member) {
        return member % 3 == 0 ? "DEN" : "HLT";
    }

    private static String start(int member, String separator) {
        return "2026" + separator + "0" + (1 + member % 9) + separator + (10 + member % 19);
    }
}
