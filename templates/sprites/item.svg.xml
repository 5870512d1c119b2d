<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="0 0 32 32" fill="{{ colour }}" stroke="{{ ink }}" stroke-width="1.2" stroke-linejoin="round" stroke-linecap="round">
  {% if shape == "flask" %}
  <path d="M13 8v5a7.5 7.5 0 1 0 6 0V8Z" fill="#eef6ff"/>
  <path d="M8.7 18q4-2 7.3 0t7.3 0a7.5 7.5 0 1 1-14.6 0Z"/>
  <rect x="12" y="4.5" width="8" height="4" rx="1" fill="#c98f55"/>
  <path d="M16 20.5v4m-2-2h4" stroke="#fff" stroke-width="1.6"/>
  {% elif shape == "fruit" %}
  <path d="M16 12C5 6 4 27 16 26C28 27 27 6 16 12Z"/>
  <path d="M16 12q-1-8 7-7q0 6-7 7Z" fill="#74d15c"/>
  <path d="M10.5 17q0-3 2-3" fill="none" stroke="{{ light }}" stroke-width="2"/>
  {% elif shape == "gem" %}
  <path d="M11 7h10l6 7-11 13L5 14Z"/>
  <path d="M16 7l4 7h-8Z" fill="{{ light }}" stroke-width=".6"/>
  <path d="M20 14h7L16 27Z" fill="{{ shade }}" stroke-width=".6"/>
  <path d="M5 14h7l4 13" fill="none" stroke-width=".6"/>
  {% elif shape == "treat" %}
  <path d="M7 17l2 10h14l2-10Z" fill="#e5b574"/>
  <path d="M13 20v7m6-7v7" stroke-width=".6"/>
  <path d="M7 19c-3-2 0-5 2-5c0-8 14-8 14 0c2 0 5 3 2 5q-9 2-18 0Z"/>
  <circle cx="16" cy="7" r="2.4" fill="#e8445f"/>
  <path d="M12 14q4 2 8 0" fill="none" stroke="{{ light }}" stroke-width="1.6"/>
  {% elif shape == "shield" %}
  <path d="M16 5q4 3 9 3v8q0 8-9 11q-9-3-9-11V8q5 0 9-3Z"/>
  <path d="M16 5q4 3 9 3v8q0 8-9 11Z" fill="{{ shade }}"/>
  <path d="M16 11l4 5-4 5-4-5Z" fill="{{ light }}"/>
  {% elif shape == "egg" %}
  <path d="M16 5c5 0 9 9 9 14c0 11-18 11-18 0c0-5 4-14 9-14Z" fill="#fff8e4"/>
  <path d="M14 10a2 2 0 1 0 .1 0Zm6 5a2.6 2.6 0 1 0 .1 0Zm-7 4a2.4 2.4 0 1 0 .1 0Z" stroke="none"/>
  {% else %}
  <path d="M13 12 10 6q3-2 6 0q3-2 6 0l-3 6Z" fill="{{ light }}"/>
  <path d="M13 12C3 18 5 27 16 27s13-9 3-15Z"/>
  <rect x="11.5" y="10.5" width="9" height="3" rx="1.5" fill="#ffcb3d"/>
  <path d="M16 17l3 3-3 3-3-3Z" fill="#fff" stroke="none"/>
  {% endif %}
</svg>
