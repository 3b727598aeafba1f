package dev.datamapper.cli.studio;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The Studio's page as a user works it. Each action ends when the page has shown its result, or asks something. */
record Page(RemoteWebDriver browser) {
    static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("patience", 120));

    Page open(Object address) {
        browser.manage().timeouts().scriptTimeout(PATIENCE);
        browser.get(address.toString());
        return settle();
    }

    /** Looks once in each frame, the first time after the tasks that an action has queued. */
    Page until(String condition) {
        browser.executeAsyncScript("const done = arguments[0]; const $ = selector => document.querySelector(selector);"
                + "const look = () => requestAnimationFrame(() => setTimeout(() => (" + condition
                + ") ? done() : look())); look();");
        return this;
    }

    Page settle() {
        return until("document.body.ariaBusy === 'false' && $('#journey').ariaBusy !== 'true' || $('dialog').open");
    }

    WebElement find(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    static String row(String tree, String path) {
        return "#" + tree + " [data-path='" + path + "']";
    }

    Page click(String selector) {
        find(selector).click();
        return settle();
    }

    Page answer(String choice) {
        return until("$('dialog').open").click("dialog button[value='" + choice + "']");
    }

    Page select(String control, String value) {
        return click("#control-" + control + " option[value='" + value + "']");
    }

    Page enter(String control, String text) {
        WebElement box = find("#control-" + control);
        box.sendKeys(Keys.chord(Keys.CONTROL, "a"));
        box.sendKeys(text, Keys.ENTER);
        return settle();
    }

    Page drag(String source, String onto) {
        return dragRow(row("input", source), onto);
    }

    Page dragRow(String row, String onto) {
        pointer()
                .clickAndHold(find(row))
                .moveByOffset(10, 0)
                .moveToElement(find(onto))
                .release()
                .perform();
        return settle();
    }

    Page clickWith(Keys held, String selector) {
        pointer().keyDown(held).click(find(selector)).keyUp(held).perform();
        return settle();
    }

    /** Two clicks, with the time between them that the page needs to answer the first. */
    Page doubleClick(String selector) {
        pointer().click(find(selector)).pause(Duration.ofMillis(150)).click().perform();
        return settle();
    }

    /** Types over a control's text, and stays in it. */
    Page type(String control, String text) {
        WebElement box = find("#control-" + control);
        box.sendKeys(Keys.chord(Keys.CONTROL, "a"));
        box.sendKeys(text);
        return settle();
    }

    String valueOf(String control) {
        return all("#control-" + control, "value").get(0);
    }

    /** The text of the final output. */
    String output() {
        List<String> output = click("#tab-output").texts("#preview pre");
        if (output.isEmpty()) {
            throw new AssertionError(yaml() + texts("#problems, #preview-notice, #toast"));
        }
        return String.join("", output).strip();
    }

    Page hover(String selector) {
        pointer().moveToElement(find(selector)).perform();
        return settle();
    }

    /** Sends the keys one after the other to whatever has the focus. */
    Page press(CharSequence... keys) {
        for (CharSequence key : keys) {
            browser.switchTo().activeElement().sendKeys(key);
            settle();
        }
        return this;
    }

    Page save() {
        return click("#save").until("$('#file-state').textContent === 'Saved'");
    }

    String yaml() {
        return (String) browser.executeScript("return ace.edit('editor').getValue()");
    }

    String text(String selector) {
        return texts(selector).get(0);
    }

    List<String> texts(String selector) {
        return all(selector, "textContent");
    }

    List<String> all(String selector, String property) {
        List<?> values = (List<?>) browser.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(it => it." + property + ")", selector);
        return values.stream().map(String::valueOf).toList();
    }

    /** Gives the page itself this size, whatever the browser puts around it. */
    Page resize(int width, int height) {
        browser.manage().window().setSize(new Dimension(width, height));
        List<?> inner = (List<?>) browser.executeScript("return [innerWidth, innerHeight]");
        browser.manage()
                .window()
                .setSize(new Dimension(
                        2 * width - ((Number) inner.get(0)).intValue(),
                        2 * height - ((Number) inner.get(1)).intValue()));
        return this;
    }

    /** With {@code -Dscreenshots}, writes the page in both themes, at 1280x720, to {@code target/screenshots}. */
    Page screenshot(String name) throws IOException {
        if (System.getProperty("screenshots") != null) {
            resize(1280, 720);
            Path pictures = Files.createDirectories(Path.of("target", "screenshots"));
            for (String theme : List.of("dark", "light")) {
                browser.executeScript("document.documentElement.dataset.theme = arguments[0]", theme);
                settle();
                Files.write(pictures.resolve(name + "-" + theme + ".png"), browser.getScreenshotAs(OutputType.BYTES));
            }
            resize(1400, 900);
        }
        return settle();
    }

    Actions pointer() {
        return new Actions(browser, Duration.ZERO);
    }
}
