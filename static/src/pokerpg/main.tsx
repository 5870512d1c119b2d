import "../common/theme.css";
