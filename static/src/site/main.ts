// The styles of the server-rendered pages, which need no script.
import "../common/theme.css";
import "./page.css";
import "./cabinet.css";
import "./games.css";
import "./pokerpg.css";
import "./door.css";
import "./space-hauler.css";
import "./pulo-da-conta.css";
import "./reading.css";
import "./outline.css";
import "./guide.css";
import "./error.css";
