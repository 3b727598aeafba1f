package dev.datamapper.cli.studio;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Level;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The browsers on the PATH. Each starts once, without any networking of its own, and ends with the tests. */
enum Browser {
    CHROMIUM {
        @Override
        RemoteWebDriver start() {
            ChromeOptions options = new ChromeOptions()
                    .setBinary(program("chromium", "chromium-browser", "google-chrome"))
                    .addArguments(
                            "--headless",
                            "--disable-gpu",
                            "--disable-quic",
                            "--disable-dev-shm-usage",
                            "--no-first-run",
                            "--disable-background-networking",
                            "--disable-component-update",
                            "--disable-sync");
            if (System.getProperty("user.name").equals("root")) {
                options.addArguments("--no-sandbox");
            }
            LoggingPreferences logs = new LoggingPreferences();
            logs.enable(LogType.BROWSER, Level.WARNING);
            options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
            return new ChromeDriver(
                    new ChromeDriverService.Builder()
                            .usingDriverExecutable(program("chromedriver"))
                            .withTimeout(Page.PATIENCE)
                            .build(),
                    options);
        }

        /** Its log also has breaches of the content policy, and each call that the server refused or missed. */
        @Override
        List<String> takeErrors() {
            return page().browser().manage().logs().get(LogType.BROWSER).getAll().stream()
                    .map(LogEntry::getMessage)
                    .filter(message -> !message.matches(".*/api/.*(status of 4(03|09|22)|net::ERR_).*"))
                    .toList();
        }
    },

    FIREFOX {
        @SuppressWarnings("ImmutableEnumChecker") // Filled by the one browser that it starts.
        private final List<String> errors = new CopyOnWriteArrayList<>();

        @Override
        RemoteWebDriver start() {
            FirefoxOptions options = new FirefoxOptions()
                    .setBinary(program("firefox-esr", "firefox").toPath())
                    .addArguments("--headless")
                    .addPreference("network.dns.disabled", true)
                    .addPreference("network.trr.mode", 5)
                    .addPreference("network.captive-portal-service.enabled", false)
                    .addPreference("network.connectivity-service.enabled", false)
                    .enableBiDi();
            FirefoxDriver driver = new FirefoxDriver(
                    new GeckoDriverService.Builder()
                            .usingDriverExecutable(program("geckodriver"))
                            .withTimeout(Page.PATIENCE)
                            .build(),
                    options);
            new LogInspector(driver).onJavaScriptException(error -> errors.add(error.getText()));
            return driver;
        }

        @Override
        List<String> takeErrors() {
            List<String> taken = List.copyOf(errors);
            errors.clear();
            return taken;
        }
    };

    @SuppressWarnings("ImmutableEnumChecker") // Starting a browser takes seconds.
    private Page page;

    /** Both, or the one that {@code -Dbrowser=firefox} names. */
    static Stream<Browser> chosen() {
        String name = System.getProperty("browser");
        return Stream.of(values()).filter(browser -> name == null || name.equalsIgnoreCase(browser.name()));
    }

    abstract RemoteWebDriver start();

    /** The script errors since the last call. */
    abstract List<String> takeErrors();

    Page page() {
        if (page == null) {
            page = new Page(start()).resize(1400, 900);
            Runtime.getRuntime().addShutdownHook(new Thread(page.browser()::quit));
        }
        return page;
    }

    /** Skips the test where there is none, except in CI. */
    private static File program(String... names) {
        Optional<File> found = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .flatMap(folder -> Arrays.stream(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
        String missing = names[0] + " must be on the PATH";
        assumeTrue(found.isPresent() || "true".equals(System.getenv("CI")), missing);
        return found.orElseThrow(() -> new AssertionError(missing));
    }
}
