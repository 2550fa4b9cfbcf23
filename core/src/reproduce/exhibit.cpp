#include "sparseye/reproduce/exhibit.hpp"

#include <algorithm>

#include "sparseye/evaluation/html.hpp"
#include "sparseye/image/codec.hpp"

namespace sparseye {
namespace {

using html::escape;
using html::fill;

constexpr int kPictureQuality = 92;
constexpr std::string_view kKey = "Each figure was measured by this run. The paper's own follows it in brackets.";
constexpr std::string_view kStyle = R"(<style>
p { max-width: 52rem; }
nav a { margin-right: 1rem; white-space: nowrap; }
.table { overflow-x: auto; margin: 1rem 0 1.4rem; overflow-wrap: normal; }
caption { text-align: left; font-weight: 600; padding-bottom: .3rem; }
.table th.number { white-space: normal; }
.paper { color: light-dark(#a84a00, #f0a860); }
.strip { display: grid; gap: .5rem; margin: .8rem 0; grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr)); }
.strip img { aspect-ratio: auto; }
</style>)";

std::string asText(const Exhibit::Table& table) {
  std::vector<std::vector<std::string>> lines{table.columns, {table.columns.size(), "-"}};
  for (const auto& row : table.rows) {
    auto& line = lines.emplace_back();
    for (const auto& [ours, paper] : row) line.push_back(paper.empty() ? ours : fill("{} ({})", {ours, paper}));
  }
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    std::size_t width = 0;
    for (const auto& line : lines) width = std::max(width, line[column].size());
    for (auto& line : lines) line[column].resize(width, &line == &lines[1] ? '-' : ' ');
  }
  std::string text = table.caption + "\n\n";
  for (const auto& line : lines) {
    for (const std::string& cell : line) text += fill("| {} ", {cell});
    text += "|\n";
  }
  return text + "\n";
}

std::string asHtml(const Exhibit::Table& table) {
  std::string rows = "<tr class=quiet>";
  for (const std::string& column : table.columns) {
    rows += fill("<th scope=col{}>{}", {&column == table.columns.data() ? "" : " class=number", escape(column)});
  }
  for (const auto& row : table.rows) {
    rows += fill("\n<tr><th scope=row>{}", {escape(row.front().ours)});
    for (const auto& [ours, paper] : std::span(row).subspan(1)) {
      rows += fill("<td class=number>{}", {escape(ours)});
      if (!paper.empty()) rows += fill(" <span class=paper>({})</span>", {escape(paper)});
    }
  }
  return fill("<div class=table><table><caption>{}</caption>{}</table></div>\n", {escape(table.caption), rows});
}

std::string asHtml(std::span<const Exhibit::Picture> strip) {
  std::string figures;
  for (const auto& [caption, image] : strip) {
    figures += fill(R"(<figure><img src="{}" alt=""><figcaption>{}</figcaption></figure>)",
                    {html::jpegUrl(encodeJpeg(image, kPictureQuality)), escape(caption)});
  }
  return fill("<div class=strip>{}</div>\n", {figures});
}

}  // namespace

std::string textSummary(std::span<const Exhibit> exhibits) {
  std::string text = fill("{}\n\n", {kKey});
  for (const Exhibit& exhibit : exhibits) {
    if (exhibit.tables.empty()) continue;
    text += fill("## {}\n\n", {exhibit.title});
    for (const std::string& paragraph : exhibit.paragraphs) text += paragraph + "\n\n";
    for (const Exhibit::Table& table : exhibit.tables) text += asText(table);
  }
  return text;
}

std::string htmlReport(std::span<const Exhibit> exhibits) {
  std::string links;
  std::string body;
  for (const Exhibit& exhibit : exhibits) {
    const std::string id = "exhibit-" + std::to_string(&exhibit - exhibits.data() + 1);
    links += fill("<a href=#{}>{}</a> ", {id, escape(exhibit.title.substr(0, exhibit.title.find(':')))});
    body += fill("<h2 id={}>{}</h2>\n", {id, escape(exhibit.title)});
    for (const std::string& paragraph : exhibit.paragraphs) body += fill("<p>{}</p>\n", {escape(paragraph)});
    for (const Exhibit::Table& table : exhibit.tables) body += asHtml(table);
    for (const auto& strip : exhibit.pictures) body += asHtml(strip);
    std::string cards;
    for (const Plot& plot : exhibit.plots) cards += fill("<div>{}</div>\n", {toSvg(plot)});
    if (!cards.empty()) body += fill("<div class=cards>\n{}</div>\n", {cards});
  }
  return html::page("The REN and TSSR papers, rerun by Sparseye",
                    fill("{}<p>{}</p><nav>{}</nav>\n{}", {kStyle, kKey, links, body}));
}

}  // namespace sparseye
