package dev.varve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest {
    /** A {@code _} stands for the cursor. */
    @ParameterizedTest
    @CsvSource({
        "bu_, build",
        "--quiet --target prod sna_, snapshot",
        "history re_, repair",
        "history erase accounts --ap_, --apply",
        "build --select run --full_, --full-refresh",
        "ls --output _, selector name path json",
        "run --log-format j_, json",
        "run --no-wr_, --no-write-json",
        "completion _, bash zsh fish",
        "run --project-dir _, ''",
        "--profiles-dir _, ''"
    })
    void bashOffersWhatMayFollow(String typed, String offered) throws IOException {
        List<String> command = new ArrayList<>(List.of("bash", "-c", Completion.script("bash") + """

                COMP_WORDS=(varve "$@"); COMP_CWORD=$#; _varve; echo "${COMPREPLY[*]}"
                """, "bash"));
        for (String word : typed.split(" ")) {
            command.add(word.replace("_", ""));
        }
        Process bash = new ProcessBuilder(command).redirectErrorStream(true).start();

        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8)).isEqualTo(offered + "\n");
    }
}
