package dev.datamapper.cli.studio;

import dev.datamapper.cli.studio.edit.Edit;
import dev.datamapper.cli.studio.edit.Edited;
import dev.datamapper.cli.studio.files.Given;
import dev.datamapper.cli.studio.view.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A Studio in a folder of its own, worked as the page works it. */
final class Desk {
    static final String ORDERS = """
            [{"Id": 1, "Order Date": "2026-03-01", "Customer": {"Id": "c1", "City": "Ghent"},
              "Lines": [{"Sku": "a", "Qty": 2, "Tags": ["x", "y"]}, {"Sku": "b", "Qty": 3, "Tags": []}]}]""";

    final Studio studio;
    String text;
    int stage = 1;
    String field;

    Desk(Path folder, String sampleName, String sample, String text) throws IOException {
        Path file = sample == null ? null : Files.writeString(folder.resolve(sampleName), sample);
        this.studio = new Studio(folder.resolve("test.yaml"), file, Given.NOTHING);
        this.text = text;
    }

    static Desk ofOrders(Path folder, String text) throws IOException {
        return new Desk(folder, "orders.json", ORDERS, text);
    }

    Desk at(int chosenStage, String chosenField) {
        stage = chosenStage;
        field = chosenField;
        return this;
    }

    View view() throws IOException {
        return studio.view(new Studio.ViewRequest(text, stage, field));
    }

    String output() throws IOException {
        View view = view();
        if (view.results().output() == null) {
            throw new AssertionError(text + view.problems() + view.results().failure());
        }
        return view.results().output().text().strip();
    }

    Edited edit(Edit.Action action, String key, String value) throws IOException {
        Edited edited = studio.edit(new Studio.EditRequest(text, new Edit(action, stage, field, key, value)));
        text = edited.text();
        at(edited.stage(), edited.field());
        return edited;
    }

    Desk set(String key, String value) throws IOException {
        edit(Edit.Action.SET, key, value);
        return this;
    }

    Desk drop(String source, String target, String answer) throws IOException {
        at(stage, target).edit(Edit.Action.CONNECT, source, answer);
        return this;
    }
}
