package game;

import android.content.Intent;
import android.os.Bundle;
import androidx.activity.EdgeToEdge;
import androidx.core.view.WindowCompat;
import androidx.core.view.WindowInsetsControllerCompat;
import com.getcapacitor.BridgeActivity;

// Written afresh by `npm run android`, from scripts/native/MainActivity.java.
public class MainActivity extends BridgeActivity {

    @Override
    protected void onCreate(Bundle savedInstanceState) {
        // An activity that is brought back gets its first intent again, with a link long since seen.
        boolean isFromRecents = (getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0;
        if (isFromRecents || savedInstanceState != null) getIntent().setData(null);

        // First, since it sets the theme, and what follows builds the window.
        super.onCreate(savedInstanceState);
        EdgeToEdge.enable(this);
        // The SystemBars plugin hides the bars. This makes them leave again after a swipe.
        WindowCompat.getInsetsController(getWindow(), getWindow().getDecorView())
            .setSystemBarsBehavior(WindowInsetsControllerCompat.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);

        // The system's font scale would grow text but not its boxes. Without a WebView there is no bridge.
        if (bridge != null) bridge.getWebView().getSettings().setTextZoom(100);
    }
}
