<svg xmlns="http://www.w3.org/2000/svg" width="{{ side }}" height="{{ side }}" viewBox="-48 -48 96 96" stroke-linejoin="round">
  <title>{{ name }}</title>
  <defs>
    <path id="outline" d="{{ outline }}"/>
    <clipPath id="face"><path d="{{ outline }}" transform="scale(.86)"/></clipPath>
    <linearGradient id="enamel" x2="0" y2="1"><stop stop-color="{{ light }}"/><stop offset="1" stop-color="{{ shade }}"/></linearGradient>
    <linearGradient id="trim" x2="0" y2="1"><stop stop-color="{{ trim_light }}"/><stop offset=".7" stop-color="{{ trim }}"/></linearGradient>
    <path id="spark" d="M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7Z"/>
  </defs>
  <g stroke="{{ ink }}" stroke-width="2">
    <path d="M-22 41v1c0 6.5 44 6.5 44 0v-1c0-8-44-8-44 0Z" fill="{{ shade }}"/>
    <ellipse cy="39" rx="22" ry="5" fill="{{ rim }}"/>
    <path d="M-7 28h14l2 11q-9 3-18 0Z" fill="{{ shade }}"/>
    <g fill="url(#trim)"><path d="{{ last.ornament }}"/><path d="{{ last.ornament }}" transform="scale(-1 1)"/></g>
    {% if is_crowned %}<path d="M-10-28-13-43-5-38 0-46 5-38 13-43 10-28Z" fill="#ffcb3d"/>{% endif %}
    <use href="#outline" fill="{{ rim }}"/>
  </g>
  <g clip-path="url(#face)">
    <use href="#outline" fill="url(#enamel)"/>
    <path d="{{ pattern }}" fill="{{ pattern_colour }}"/>
    <path d="M-36-2Q-18-26 30-24V-40H-36Z" fill="#fff" opacity=".25"/>
  </g>
  <use href="#outline" transform="scale(.86)" fill="none" stroke="{{ ink }}" stroke-opacity=".55" stroke-width="1.4"/>
  <path d="{{ first.emblem }}" transform="translate(0 -7) scale(1.2)" fill="#fff" fill-rule="evenodd" stroke="{{ ink }}" stroke-width="3" paint-order="stroke"/>
  <g stroke="{{ ink }}" stroke-width="1.5">
    <path d="M-22 16h-13l4 6-4 7h13Zm44 0h13l-4 6 4 7H22Z" fill="{{ trim }}"/>
    <rect x="-25" y="12" width="50" height="14" rx="3" fill="{{ ink }}"/>
    {% for x in studs %}<circle cx="{{ x }}" cy="30" r="2.8" fill="#ffcb3d"/>{% endfor %}
  </g>
  <text y="23.3" text-anchor="middle" font-family="Verdana, 'DejaVu Sans', sans-serif" font-size="12" font-weight="700" fill="#fff">{{ monogram }}</text>
  {% if is_shiny %}<g fill="#fffbe0" stroke="#b07a00"><use href="#spark" x="-24" y="-22"/><use href="#spark" x="28" y="3"/><use href="#spark" x="38" y="36"/></g>{% endif %}
</svg>
